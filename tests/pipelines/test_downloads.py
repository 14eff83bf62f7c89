import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.workspaces import made
from stp.build.lock import read_lock
from stp.errors import AnswerIsNo, BadInput
from stp.pipelines.building import build_recipe
from stp.pipelines.downloads import download
from stp.pipelines.pipeline import Place

PLACE = Place("tales")


@contextmanager
def serving(folder):
    """A loopback server's address, and the paths that it has been asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def site(workspace):
    folder = workspace / "site"
    (folder / "other").mkdir(parents=True)
    (folder / "a.txt").write_bytes("Café.\r\n".encode("cp1252"))
    (folder / "other/a.txt").write_text("Another.")
    with serving(folder) as (address, asked):
        yield folder, address, asked


def test_stories_by_address_build_the_same_pack_and_the_host_stays_out_of_the_lock(built, built_once):
    def build(address, **options):
        urls = ",".join(f"{address}/{path.name}" for path in sorted(built.glob("stories/*")))
        return build_recipe("small", [f"corpus.urls=[{urls}]"], **options)

    results = []
    with serving(built / "stories") as (first, asked), serving(built / "stories") as (mirror, _):
        for address in (first, mirror):
            shutil.rmtree(built / "packs")
            (built / "stp.lock").unlink()
            build(address)
            results.append(made(built))
        build(first, locked=True)
        assert len(asked) == 16
    assert results[0] == results[1] == made(built)
    assert results[0]["packs/small/pack.json"] == made(built_once)["packs/small/pack.json"]
    assert "127.0.0.1" not in (built / "stp.lock").read_text("utf-8")
    max(built.glob("stories/*")).unlink()
    build(first)
    assert len(read_lock().downloads["small"]) == len(list(built.glob("packs/small/corpus/*"))) == 15


def test_the_first_fetch_pins_a_file_and_a_later_change_is_an_error(site):
    folder, address, asked = site
    urls = [f"{address}/a.txt"]
    assert download(urls, PLACE, ()) == {"a.txt": "Café.\n".encode()}
    (folder / "a.txt").write_text("Changed.")
    assert (download(urls, PLACE, ()), len(asked)) == ({"a.txt": "Café.\n".encode()}, 1)
    (PLACE.corpus / "a.txt").unlink()
    with pytest.raises(AnswerIsNo, match=r"a\.txt has changed since stp\.lock pinned it"):
        download(urls, PLACE, ())


def test_an_edited_copy_is_neither_used_nor_replaced(site):
    urls = [f"{site[1]}/a.txt"]
    download(urls, PLACE, ())
    (PLACE.corpus / "a.txt").write_text("Mine.")
    with pytest.raises(AnswerIsNo, match="is not the text that"):
        download(urls, PLACE, ())
    assert (PLACE.corpus / "a.txt").read_text() == "Mine."


def test_files_of_one_name_are_both_kept_and_no_address_names_a_path(site, workspace):
    address = site[1]
    files = download([f"{address}/a.txt", f"{address}/other/a.txt", f"{address}/other%2F..%2Fa.txt"], PLACE, ())
    assert sorted(files.values()) == [b"Another.", "Café.\n".encode(), "Café.\n".encode()]
    assert sorted(path.name for path in PLACE.corpus.iterdir()) == sorted(files)


def test_a_locked_build_fetches_nothing_new(site):
    with pytest.raises(AnswerIsNo, match="no pin"):
        download([f"{site[1]}/a.txt"], Place("tales", read_only=True), ())
    assert site[2] == []


def test_a_failed_fetch_pins_nothing_and_shows_no_secret(site, workspace):
    folder, address, _ = site
    (folder / "page.txt").mkdir()
    faults = {
        address.replace("//", "//me:secret@") + "/lost.txt?key=secret": "answered 404",
        f"{address}/page.txt": "gave a web page",
        (folder / "a.txt").as_uri(): "not an http or https address",
    }
    for url, message in faults.items():
        with pytest.raises(BadInput, match=message) as error:
            download([url], PLACE, ())
        assert "=secret" not in str(error.value) and ":secret" not in str(error.value)
    assert not (workspace / "stp.lock").exists()
