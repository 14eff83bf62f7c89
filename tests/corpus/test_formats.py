import pytest

from benchmarks.layouts import archive, epub, word_file
from stp.corpus.formats import MAX_LINES, MAX_TAGS, MAX_TEXT_BYTES, MAX_WORDS, read_blocks
from stp.errors import BadInput


def texts(name, data):
    return [block.text for block in read_blocks(name, data.encode() if isinstance(data, str) else data)]


def test_a_page_gives_its_text_and_not_its_machinery():
    page = """<html><head><title>Site</title><style>p {}</style></head><body class="has-footnotes"><nav><p>Home</nav>
    <p><span class="drop">T</span>om &amp; Ann<span class="pagenum">[12]</span> came <i>late</i>.
    <p class="caption">A horse<p>They sat.<script>let a = "<p>";</script>"""
    assert [text for text in texts("a.html", page) if text != "[Footnote]"] == ["Tom & Ann came late.", "They sat."]


def test_broken_markup_loses_no_text():
    assert texts("a.html", "<p>One <![odd]>is <!-- <p>no --> < two <a <b>here</b>") == ["One is < two <a here"]


def test_markdown_keeps_dashes_and_indents_as_prose():
    text = "---\ntitle: 'The Ford'\ndate: 2020\n---\n\n    She *ran*.\n\n- Stop, he said.\n---\n"
    blocks = read_blocks("a.md", text.encode())
    assert [(block.text, block.level) for block in blocks] == [
        ("The Ford", 1),
        ("She ran.", 0),
        ("- Stop, he said.", 0),
    ]


def test_a_word_broken_at_a_line_end_is_mended():
    text = "It was the most remarkable and the most inter-\nesting thing that had befallen the one-\neyed man."
    assert "most interesting thing that had befallen the one-eyed man" in texts("a.txt", text)[0]


def test_invisible_marks_go_and_accents_are_joined():
    assert texts("a.txt", "cafe\u0301 hy\u00adphen\u200b\u00a0here") == ["café hyphen here"]


def test_a_page_may_be_nested_to_any_depth():
    assert texts("a.html", "<div>" * 50_000 + "Deep.") == ["Deep."]
    assert texts("a.md", "> " * 50 + "Deep.") == ["Deep."]


DEEP_TABLE = "<w:tbl><w:tr><w:tc>" * 1000 + "</w:tc></w:tr></w:tbl>" * 1000
REFUSED = {
    "junk.epub": (lambda: b"not a zip", "damaged"),
    "cut.epub": (lambda: epub([("A", ["Text."])])[:300], "damaged"),
    "other.docx": (lambda: archive({"a.txt": "words"}), "not a real .docx"),
    "broken.docx": (lambda: word_file("<w:p>"), "damaged"),
    "deep.docx": (lambda: word_file(DEEP_TABLE), "nested too deeply"),
    "swollen.epub": (lambda: archive({"a.xhtml": " " * (MAX_TEXT_BYTES + 1)}), "unpacks to"),
    "swollen.docx": (lambda: archive({"a.png": " " * (MAX_TEXT_BYTES + 1)}), "unpacks to"),
    "tags.docx": (lambda: word_file("<w:p/>" * MAX_TAGS), "tags of markup"),
    "tags.html": (lambda: b"<p>" * (MAX_TAGS + 1), "tags of markup"),
    "lines.txt": (lambda: b"a\n" * (MAX_LINES + 1), "lines of text"),
    "words.md": (lambda: b"a " * (MAX_WORDS + 1), "3,000,000 words"),
    "rich.txt": (lambda: b"{\\rtf1 words}", "PDF or RTF"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(BadInput, match=f"^{name} .*{cause}"):
        read_blocks(name, make())
