import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from stp.errors import BadInput
from stp.files import decode, read_bytes, write_atomic

WORDS = st.sampled_from(["café", "Zoë’s", "—", "“hi”", "£5", "ü", "role:", "id,x", "\n"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@given(st.lists(WORDS, max_size=8).map(" ".join), st.sampled_from(["\n", "\r\n", "\r"]))
@example("£5", "\n")
def test_text_is_the_same_however_it_was_saved(encoding, text, line_end):
    assert decode(text.replace("\n", line_end).encode(encoding), "file") == text


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\r", b"PK\3\4\x14\0\0\0", b"\0\0\0\x18ftypmp42"])
def test_a_binary_file_is_named(content):
    with pytest.raises(BadInput, match=r"photo\.txt is not a text file"):
        decode(content, "photo.txt")


def test_a_file_past_the_limit_is_refused(tmp_path):
    write_atomic(tmp_path / "new/file", b"12345")
    assert read_bytes(tmp_path / "new/file", 5) == b"12345"
    with pytest.raises(BadInput, match="the limit is"):
        read_bytes(tmp_path / "new/file", 4)
