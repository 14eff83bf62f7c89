import pytest

from stp.corpus import gather as module
from stp.corpus.gather import gather
from stp.errors import BadInput

TEXT = "“Señor,” said Zoë, “the café’s shut—come back at nine.”\n\nHe went away and did not come back.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_change_no_byte(tmp_path, encoding, line_end):
    (tmp_path / "a.txt").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert gather(tmp_path).files == {"a.txt": TEXT.encode()}


def test_subfolders_are_read_and_every_other_file_is_reported(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ["B.TXT", "more/a.md", "cover.png", "README.md", "~$draft.docx", ".DS_Store"]:
        (tmp_path / name).write_text("words")
    (tmp_path / "loop").symlink_to(tmp_path)
    gathered = gather(tmp_path)
    assert list(gathered.files) == ["B.TXT", "more/a.md"]
    assert {notice.file for notice in gathered.skipped} == {
        "cover.png",
        "README.md",
        "~$draft.docx",
        ".DS_Store",
        "loop",
    }


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "is an empty folder"),
        ({"tales.pdf": b"%PDF-1.4"}, "tales.pdf: skipped, it is not .txt"),
        ({"tale.txt": bytes(range(256)) * 20}, "tale.txt is not a text file"),
    ],
)
def test_a_folder_without_stories_says_why(tmp_path, files, message):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(BadInput, match=message):
        gather(tmp_path)


def test_a_missing_path_names_the_key(tmp_path):
    with pytest.raises(BadInput, match=r"does not exist\. Set corpus\.path"):
        gather(tmp_path / "stories")


def test_too_large_a_file_is_refused(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(module.MAX_FILE_BYTES + 1)
    with pytest.raises(BadInput, match="the limit is 64 MB"):
        gather(tmp_path)


def test_too_many_files_are_refused(tmp_path):
    for number in range(module.MAX_FILES + 1):
        (tmp_path / f"{number}.txt").touch()
    with pytest.raises(BadInput, match="more than 5,000 files"):
        gather(tmp_path)
