"""Finds a recipe's stories: in the workspace, among the samples, at addresses, or kept beside the pack."""

import sys
from pathlib import Path
from unicodedata import normalize

from stp import data
from stp.build.lock import read_lock
from stp.corpus.gather import canonical, gather
from stp.errors import BadInput
from stp.files import read_bytes
from stp.pipelines.pack_recipe import PackRecipe
from stp.pipelines.pipeline import MAX_INPUT_BYTES, Inputs, Place


def read_stories(recipe: PackRecipe, place: Place) -> Inputs:
    corpus = recipe.corpus
    path = data.find(corpus.path) if corpus.path else None
    missing = not path.exists() if path else not corpus.urls
    if missing and place.read_only and (kept := _kept(place)):
        if path:
            print(f"{corpus.path} is not here, so the copy in {place.corpus.as_posix()} is used.", file=sys.stderr)
        return Inputs(kept)
    if missing:
        raise BadInput(_advice(corpus.path, place))
    files: dict[str, bytes] = {}
    skipped: tuple[str, ...] = ()
    if path:
        gathered, own = gather(path), _own_names(path)
        files = {name: content for name, content in gathered.files.items() if not name.startswith(own)}
        skipped = tuple(str(notice) for notice in gathered.skipped if not notice.file.startswith(own))
    if corpus.urls:
        from stp.pipelines.downloads import download

        files |= download(corpus.urls, place, taken=files.keys())
    return Inputs(files, skipped)


def _own_names(stories: Path) -> tuple[str, ...]:
    """How the names of stp's own files begin, if the workspace lies within the stories' folder (`corpus.path=.`)."""
    workspace, folder = Path.cwd().resolve(), stories.resolve()
    if not workspace.is_relative_to(folder):
        return ()
    prefix = "".join(f"{part}/" for part in workspace.relative_to(folder).parts)
    return tuple(normalize("NFC", prefix) + name for name in ("packs/", "cache/", "recipes/", "conf/", "stp.lock"))


def _kept(place: Place) -> dict[str, bytes]:
    """The copies of the files that the lock names for this build."""
    builds = read_lock().builds
    entry = builds.get(place.key)
    paths = {name: place.corpus / name for name in (entry.inputs if entry else ())}
    return {name: canonical(name, read_bytes(path, MAX_INPUT_BYTES)) for name, path in paths.items() if path.is_file()}


def _advice(path: str, place: Place) -> str:
    fault = f"{Path(path)} does not exist" if path else "The recipe names no stories"
    kept = f" The last build's are kept in {place.corpus.as_posix()}." if place.corpus.is_dir() else ""
    return f"{fault}. Set corpus.path to a story file or a folder of them.{kept}"
