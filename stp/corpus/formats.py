"""Reads each file format into blocks. Markdown, EPUB and Word all go by way of HTML."""

import io
import posixpath
import re
import zipfile
import zlib
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

from stp.corpus.blocks import Block, Passage, passages, to_blocks
from stp.corpus.gather import ARCHIVES, format_of
from stp.corpus.markup import html_passages, markdown_passages
from stp.errors import BadInput
from stp.files import decode

MAX_TEXT_BYTES = 32 * 2**20
"""Of one file, or of the text inside one archive once unpacked."""
MAX_WORDS = 3_000_000
MAX_LINES = 500_000
MAX_TAGS = 1_000_000
MAX_ARCHIVE_ENTRIES = 10_000

_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".svg", ".webp", ".emf", ".wmf", ".tiff", ".ttf", ".otf", ".odttf")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, ExpatError, LookupError, OSError, EOFError)
_WORD_STYLES = "\n".join(
    ["p.Title => h1:fresh", "p[style-name='Title'] => h1:fresh", "br[type='page'] => span.new-page > br"]
    + [f"p[style-name='Heading {level}'] => h{level + 1}:fresh" for level in range(1, 6)]
)


def read_blocks(name: str, data: bytes) -> list[Block]:
    kind = format_of(name)
    return to_blocks(_archive_passages(name, data, kind) if kind in ARCHIVES else _text_passages(name, data, kind))


def _text_passages(name: str, data: bytes, kind: str) -> list[Passage]:
    if len(data) > MAX_TEXT_BYTES or data.count(b"\n") > MAX_LINES:
        raise BadInput(
            f"{name} is over the limit of {MAX_TEXT_BYTES >> 20} MB or {MAX_LINES:,} lines of text. Use fewer stories."
        )
    text = decode(data, name)
    if text.startswith(("%PDF-", "{\\rtf")):
        raise BadInput(f"{name} is a PDF or RTF file under another name. Save it as plain text or .docx.")
    if kind == "html" or re.match(r"\s*<(?:!doctype html|html|\?xml)", text, re.IGNORECASE):
        return _page_passages(name, [text])
    if len(text.split(maxsplit=MAX_WORDS)) > MAX_WORDS:
        raise BadInput(f"{name} is over the limit of {MAX_WORDS:,} words. Use fewer stories.")
    return markdown_passages(text) if kind == "markdown" else list(passages(text))


def _page_passages(name: str, pages: list[str]) -> list[Passage]:
    _limit_tags(name, sum(page.count("<") for page in pages))
    return [passage for page in pages for passage in html_passages(page)]


def _limit_tags(name: str, tags: int) -> None:
    if tags > MAX_TAGS:
        raise BadInput(f"{name} is over the limit of {MAX_TAGS:,} tags of markup. Split it or save it as plain text.")


def _archive_passages(name: str, data: bytes, kind: str) -> list[Passage]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            size = sum(entry.file_size for entry in entries if not _is_picture(entry))
            if len(entries) > MAX_ARCHIVE_ENTRIES or size > MAX_TEXT_BYTES:
                raise BadInput(
                    f"{name} unpacks to {len(entries):,} files and {size >> 20:,} MB of text; the limits are "
                    f"{MAX_ARCHIVE_ENTRIES:,} and {MAX_TEXT_BYTES >> 20} MB. Split it or save it as plain text."
                )
            if kind == "epub":
                return _epub_passages(name, archive)
            _limit_tags(
                name, sum(archive.read(entry).count(b"<") for entry in entries if entry.filename[-4:] == ".xml")
            )
            return _word_passages(data)
    except RecursionError:
        raise BadInput(f"{name} has tables or boxes nested too deeply to read. Save it as plain text.") from None
    except (*_DAMAGE, RuntimeError, ValueError, AttributeError):
        raise BadInput(f"{name} is damaged, locked or not a real .{kind} file. Save it again, or as text.") from None


def _is_picture(entry: zipfile.ZipInfo) -> bool:
    """Real pictures and fonts hardly shrink in an archive."""
    return entry.filename.lower().endswith(_PICTURES) and entry.file_size < 4 * entry.compress_size


def _epub_passages(name: str, archive: zipfile.ZipFile) -> list[Passage]:
    container = ElementTree.fromstring(archive.read("META-INF/container.xml"))
    package_path = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    package = ElementTree.fromstring(archive.read(package_path))
    pages = {item.get("id"): item.attrib["href"] for item in package.iterfind(".//{*}item")}
    locks = archive.read("META-INF/encryption.xml") if "META-INF/encryption.xml" in archive.namelist() else b""
    spine = [pages[item.get("idref")] for item in package.iterfind(".//{*}itemref")]
    paths = {posixpath.normpath(posixpath.join(posixpath.dirname(package_path), unquote(page))): page for page in spine}
    found = []
    for path, page in paths.items():
        if page.encode() in locks:
            raise BadInput(f"{name} is copy-protected. Use a copy without DRM.")
        if not page.lower().endswith(_PICTURES):
            found.append(decode(archive.read(path), name))
    return _page_passages(name, found)


def _word_passages(data: bytes) -> list[Passage]:
    import mammoth

    converted = mammoth.convert_to_html(
        io.BytesIO(data), style_map=_WORD_STYLES, convert_image=lambda _: [], ignore_empty_paragraphs=False
    )
    return html_passages(converted.value)
