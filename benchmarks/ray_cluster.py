"""Starts a head and two workers, each in an empty folder, and runs `stp` on them with this script's arguments."""

import contextlib
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

MEMORY = 80 * 2**20


def main() -> int:
    with tempfile.TemporaryDirectory(prefix="ray-") as scratch:
        folders = [Path(scratch, name) for name in ("head", "first", "second")]
        # Ray reads these as it is imported, and would otherwise leave a token and logs in the user's folders.
        os.environ |= {"RAY_TMPDIR": scratch, "RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
        from ray.cluster_utils import Cluster

        Path(scratch, "ray").mkdir()
        cluster = Cluster()
        try:
            for folder, cores in zip(folders, (0, 1, 1), strict=True):
                folder.mkdir()
                with contextlib.chdir(folder):
                    cluster.add_node(num_cpus=cores, object_store_memory=MEMORY, include_dashboard=False)
            launcher = ["hydra/launcher=ray", f"hydra.launcher.ray.init.address={cluster.address}"]
            exit_code = subprocess.call([sys.executable, "-m", "stp", *sys.argv[1:], *launcher])
        finally:
            cluster.shutdown()
        if litter := [path for folder in folders for path in folder.iterdir()]:
            raise SystemExit(f"The workers left files: {litter}")
    return exit_code


if __name__ == "__main__":
    raise SystemExit(main())
