"""Reads each file format into blocks. Markdown, EPUB and Word all go by way of HTML."""

import io
import posixpath
import re
import zipfile
import zlib
from html.parser import HTMLParser
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

from stp.corpus.blocks import NEW_PAGE, Block, is_closed, make_block, normalise, text_blocks, wrap_width
from stp.corpus.gather import ARCHIVES, format_of
from stp.errors import BadInput
from stp.files import decode

MAX_TEXT_BYTES = 32 * 2**20
"""Of one file, or of the text inside one archive once unpacked."""
MAX_ARCHIVE_ENTRIES = 10_000

_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".svg", ".webp", ".emf", ".wmf", ".tiff", ".ttf", ".otf", ".odttf")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, ExpatError, LookupError, OSError, EOFError)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "p", "div", "li", "tr", "dt", "dd", "blockquote", "section", "article", "pre", "hr", "table"}
_UNREAD = {"title", "script", "style", "nav", "svg", "figure", "aside", "noscript", "template", "button", "select"}
_UNREAD_ROLE = re.compile(r"\b(?:pagenum|pagebreak|noteref|fnanchor|footnotes?|endnotes?|caption)\b|^(?:end|foot)note-")
_VOID = {"br", "hr", "img", "meta", "link", "input", "wbr"}
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(\w[\w -]*:.*\n(?:.*\n){0,60}?)(?:---|\.\.\.)[ \t]*\n")
_WORD_STYLES = "\n".join(
    ["p.Title => h1:fresh", "p[style-name='Title'] => h1:fresh", "br[type='page'] => span.new-page > br"]
    + [f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)]
)


def read_blocks(name: str, data: bytes) -> list[Block]:
    kind = format_of(name)
    if kind in ARCHIVES:
        return _archive_blocks(name, data, kind)
    if len(data) > MAX_TEXT_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_TEXT_BYTES >> 20} MB of text. Use fewer stories.")
    text = decode(data, name)
    if text.startswith(("%PDF-", "{\\rtf")):
        raise BadInput(f"{name} is a PDF or RTF file under another name. Save it as plain text or .docx.")
    if kind == "html" or re.match(r"\s*<(?:!doctype html|html|\?xml)", text, re.IGNORECASE):
        return _html_blocks(text)
    return _markdown_blocks(text) if kind == "markdown" else text_blocks(text)


class _Page(HTMLParser):
    """Collects the text of a page block by block. It builds no tree, so tags may be left open or nested deeply."""

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.pieces: list[str] = []
        self.gap = NEW_PAGE
        self.level = 0
        self.bold = self.preformatted = self.has_plain_text = False
        self.unread: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        roles = [value or "" for key, value in attrs if key in ("class", "id", "epub:type", "role")]
        if self.unread:
            self.unread += [tag] * (tag == self.unread[0])
        elif tag not in _VOID and (tag in _UNREAD or any(map(_UNREAD_ROLE.search, roles))):
            self.unread = [tag]
        elif "new-page" in roles:
            self.end_block()
            self.gap = NEW_PAGE
        elif tag in _BLOCKS:
            self.end_block()
            self.gap += tag == "hr"
            self.level = _HEADINGS.get(tag, 0)
            self.preformatted = tag == "pre"
        elif tag in ("br", "td"):
            self.pieces.append("\n" if tag == "br" else " ")
        elif tag in ("b", "strong"):
            self.bold = True

    def handle_endtag(self, tag: str) -> None:
        if self.unread:
            if tag == self.unread[0]:
                self.unread.pop()
        elif tag in _BLOCKS:
            self.gap += tag == "p" and not self.pieces
            self.end_block()
            self.level, self.preformatted = 0, False
        elif tag in ("b", "strong"):
            self.bold = False

    def handle_data(self, data: str) -> None:
        if not self.unread:
            self.pieces.append(data if self.preformatted else data.replace("\n", " "))
            self.has_plain_text |= not self.bold and not data.isspace()

    def end_block(self) -> None:
        text = normalise("".join(self.pieces))
        if self.preformatted:
            self.blocks += text_blocks(text)
        elif text.strip():
            # Some pages have line breaks where paragraphs should be.
            for part in [text] if self.level else re.split(r"\n\s*\n", text.strip()):
                lines = part.split("\n")
                apart = not self.level and not wrap_width(lines) and any(map(is_closed, lines[:-1]))
                for paragraph in [[line] for line in lines if line.strip()] if apart else [lines]:
                    self.blocks.append(make_block(paragraph, self.gap, self.level, not self.has_plain_text))
                    self.gap = 0
        self.pieces, self.has_plain_text = [], False


def _html_blocks(html: str) -> list[Block]:
    page = _Page()
    page.feed(html)
    page.close()
    page.end_block()
    return page.blocks


def _markdown_blocks(text: str) -> list[Block]:
    from markdown_it import MarkdownIt

    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = re.search(r"""^title: *["']?(.+?)["']? *$""", front[1], re.MULTILINE | re.IGNORECASE)
        if title and not text.lstrip().startswith("# "):
            text = f"# {title[1]}\n\n{text}"
    # In a story an indent begins a paragraph, and a dash begins a speech.
    return _html_blocks(MarkdownIt("commonmark", {"breaks": True}).disable(["code", "list"]).render(text))


def _archive_blocks(name: str, data: bytes, kind: str) -> list[Block]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            size = sum(entry.file_size for entry in entries if not entry.filename.lower().endswith(_PICTURES))
            if len(entries) > MAX_ARCHIVE_ENTRIES or size > MAX_TEXT_BYTES:
                raise BadInput(
                    f"{name} unpacks to {len(entries):,} files and {size >> 20:,} MB of text; the limits are "
                    f"{MAX_ARCHIVE_ENTRIES:,} and {MAX_TEXT_BYTES >> 20} MB. Split it or save it as plain text."
                )
            return _epub_blocks(name, archive) if kind == "epub" else _word_blocks(data)
    except (*_DAMAGE, RuntimeError, ValueError):
        raise BadInput(f"{name} is damaged, locked or not a real .{kind} file. Save it again, or as text.") from None


def _epub_blocks(name: str, archive: zipfile.ZipFile) -> list[Block]:
    container = ElementTree.fromstring(archive.read("META-INF/container.xml"))
    package_path = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    package = ElementTree.fromstring(archive.read(package_path))
    pages = {item.get("id"): item.attrib["href"] for item in package.iterfind(".//{*}item")}
    locks = archive.read("META-INF/encryption.xml") if "META-INF/encryption.xml" in archive.namelist() else b""
    blocks = []
    for page in dict.fromkeys(pages[item.get("idref")] for item in package.iterfind(".//{*}itemref")):
        if page.encode() in locks:
            raise BadInput(f"{name} is copy-protected. Use a copy without DRM.")
        if not page.lower().endswith(_PICTURES):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(package_path), unquote(page)))
            blocks += _html_blocks(decode(archive.read(path), name))
    return blocks


def _word_blocks(data: bytes) -> list[Block]:
    import mammoth

    converted = mammoth.convert_to_html(
        io.BytesIO(data), style_map=_WORD_STYLES, convert_image=lambda _: [], ignore_empty_paragraphs=False
    )
    return _html_blocks(converted.value)
