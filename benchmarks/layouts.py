"""Sets stories out as a volume in the ways that people save them, for the splitter to take apart again."""

import io
import textwrap
import zipfile
from collections.abc import Callable, Iterator, Sequence
from html import escape

Tale = tuple[str, Sequence[str]]
"""A title and its paragraphs."""

BOOK = "Tales of the Long Road"
PREFACE = (
    "These stories were written over several winters, and most of them were first printed in magazines that have since "
    "closed. I have altered a word here and there, and have resisted the wish to alter more. "
) * 3


def roman(number: int) -> str:
    units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
    tens = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"]
    return "C" * (number // 100) + tens[number // 10 % 10] + units[number % 10]


def _wrap(paragraph: str, width: int = 72, indent: str = "") -> str:
    return textwrap.fill(paragraph, width, initial_indent=indent, break_on_hyphens=False, break_long_words=False)


PARAGRAPHS: dict[str, Callable[[Sequence[str]], str]] = {
    "wrapped": lambda each: "\n\n".join(map(_wrap, each)),
    "wrapped narrow": lambda each: "\n\n".join(_wrap(one, 44) for one in each),
    "wrapped, indented": lambda each: "\n".join(_wrap(one, indent="    ") for one in each),
    "wrapped, double-spaced": lambda each: "\n\n".join(map(_wrap, each)),
    "a line each, blank between": "\n\n".join,
    "a line each": "\n".join,
    "a line each, tabbed": lambda each: "\n".join(f"\t{one}" for one in each),
}
HEADINGS: dict[str, Callable[[int, str], str]] = {
    "capitals": lambda _, title: f"\n\n\n\n{title.upper()}\n\n",
    "plain": lambda _, title: f"\n\n{title}\n\n",
    "directly above the text": lambda _, title: f"\n\n\n{title}\n",
    "numbered": lambda number, title: f"\n\n{number}. {title}\n\n",
    "numeral above": lambda number, title: f"\n\n\n{roman(number)}\n\n{title.upper()}\n\n",
    "labelled": lambda number, title: f"\n\nStory {number}: {title}\n\n",
    "underlined": lambda _, title: f"\n\n{title}\n{'=' * len(title)}\n\n",
    "centred": lambda _, title: f"\n\n{title.center(72).rstrip()}\n\n",
    "hashes": lambda _, title: f"\n\n## {title}\n\n",
    "after a rule": lambda _, title: f"\n\n{'-' * 40}\n\n{title}\n\n",
    "with a byline": lambda _, title: f"\n\n\n{title}\nby Ann Other\n\n",
    "new page": lambda _, title: f"\n\f{title}\n\n",
}


def text_volume(tales: Sequence[Tale], heading: str, paragraphs: str, front: bool = False) -> str:
    """With `front`, it has a title page, a contents page and a preface."""
    head, lay_out = HEADINGS[heading], PARAGRAPHS[paragraphs]
    contents = "\n".join(f"{title} {'.' * 8} {at * 11}" for at, (title, _) in enumerate(tales, 1))
    opening = f"{BOOK.upper()}\n\nby Ann Other\n\n\nCONTENTS\n\n{contents}\n\n\n\nPREFACE\n\n{lay_out([PREFACE])}"
    body = "".join(head(at, title) + lay_out(text) for at, (title, text) in enumerate(tales, 1))
    return (opening * front + body).replace("\n", "\n\n" if paragraphs.endswith("double-spaced") else "\n")


def _html(tales: Sequence[Tale], heading: str, paragraph: str = "<p>{}</p>\n") -> str:
    body = (heading.format(escape(title)) + "".join(paragraph.format(escape(p)) for p in text) for title, text in tales)
    return f"<!DOCTYPE html><html><head><title>{BOOK}</title></head><body>{''.join(body)}</body></html>"


def archive(entries: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, text in entries.items():
            file.writestr(name, text)
    return data.getvalue()


def epub(tales: Sequence[Tale], heading: str = "<h2>{}</h2>") -> bytes:
    # The spine gives the order, so the files are named against it.
    pages = {f"text/{900 - at}.xhtml": _html([tale], heading) for at, tale in enumerate(tales)}
    items = "".join(f'<item id="p{at}" href="{name}"/>' for at, name in enumerate(pages))
    spine = "".join(f'<itemref idref="p{at}"/>' for at in range(len(pages)))
    package = f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>"
    container = '<container><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>'
    entries = {"mimetype": "application/epub+zip", "META-INF/container.xml": container, "book/book.opf": package}
    return archive(entries | {f"book/{name}": page for name, page in pages.items()})


def word_file(body: str) -> bytes:
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    style = '<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/></w:style>'
    document = f"<w:document {space}><w:body>{body}</w:body></w:document>"
    return archive({"word/document.xml": document, "word/styles.xml": f"<w:styles {space}>{style}</w:styles>"})


def docx(tales: Sequence[Tale], before_title: str = '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r>') -> bytes:
    def paragraph(text: str, before: str = "<w:r>") -> str:
        return f"<w:p>{before}<w:t>{escape(text)}</w:t></w:r></w:p>"

    return word_file("".join(paragraph(title, before_title) + "".join(map(paragraph, text)) for title, text in tales))


def _markdown(tales: Sequence[Tale], heading: str, paragraphs: str = "a line each, blank between") -> str:
    return "\n\n".join(f"{heading.format(title)}\n\n{PARAGRAPHS[paragraphs](text)}" for title, text in tales)


MARKED_UP: dict[str, Callable[[Sequence[Tale]], str | bytes]] = {
    "headings.md": lambda tales: f"# {BOOK}\n\n" + _markdown(tales, "## {}"),
    "wrapped.md": lambda tales: _markdown(tales, "{}\n=====", "wrapped"),
    "line-each.md": lambda tales: _markdown(tales, "# {}", "a line each"),
    "bold.md": lambda tales: _markdown(tales, "**{}**"),
    "headings.html": lambda tales: _html(tales, "<h2>{}</h2>"),
    "bold.html": lambda tales: _html(tales, "<p><b>{}</b></p>"),
    "unclosed.html": lambda tales: _html(tales, "<H3>{}</H3>", "<P>{}\n"),
    "breaks.html": lambda tales: _html(tales, "<hr><center>{}</center>", "{}<br><br>\n"),
    "headings.epub": epub,
    "unmarked.epub": lambda tales: epub(tales, '<p class="c1">{}</p>'),
    "headings.docx": docx,
    "bold.docx": lambda tales: docx(tales, "<w:r><w:rPr><w:b/></w:rPr>"),
    "page-breaks.docx": lambda tales: docx(tales, '<w:r><w:br w:type="page"/>'),
}


def volumes(tales: Sequence[Tale]) -> Iterator[tuple[str, bytes]]:
    """A file name and its bytes for every layout."""
    for heading in HEADINGS:
        for paragraphs in PARAGRAPHS:
            for front in (False, True):
                name = f"{heading}; {paragraphs}{'; front matter' * front}.txt"
                yield name, text_volume(tales, heading, paragraphs, front).encode()
    for name, write in MARKED_UP.items():
        written = write(tales)
        yield name, written.encode() if isinstance(written, str) else written
