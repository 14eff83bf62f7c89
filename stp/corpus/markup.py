"""Reads the text of HTML and Markdown."""

import re
from html.parser import HTMLParser

from stp.corpus.blocks import NEW_PAGE, Passage, passages

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "p", "div", "li", "tr", "dt", "dd", "blockquote", "section", "article", "pre", "hr", "table"}
_BLOCKS |= {"center", "header", "footer", "main"}
_MACHINERY = {"title", "script", "style", "nav", "svg", "noscript", "template", "button", "select"}
_MARKS = {"pagenum", "pagebreak", "noteref", "fnanchor"}
_INSERTS = {"footnote", "footnotes", "endnote", "endnotes", "caption"}
_ROLE_PREFIX = re.compile(r"^doc-|(?<=note)-\d+$")
_VOID = {"br", "hr", "img", "meta", "link", "input", "wbr"}
_STRAY_BRACKET = re.compile(r"<(?![^<>]*+>)")
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(\w[\w -]*:.*\n(?:.*\n){0,60}?)(?:---|\.\.\.)[ \t]*\n")


def html_passages(html: str) -> list[Passage]:
    page = _Page()
    page.feed(_STRAY_BRACKET.sub("&lt;", _without_comments(html)))
    page.close()
    page.end_passage()
    return page.passages


def _without_comments(html: str) -> str:
    """The parser searches to the end of the page from each comment or tag that is left open, so it is given none."""
    return re.sub(r"(?s)<!--.*?(?:-->|\Z)|<!\[[^<>]*+>", "", html)


def markdown_passages(text: str) -> list[Passage]:
    from markdown_it import MarkdownIt

    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        title = re.search(r"^title:(.+)", front[1], re.MULTILINE | re.IGNORECASE)
        if title and not text.lstrip().startswith("# "):
            text = "# " + title[1].strip().strip("\"'") + f"\n\n{text}"
    # In a story an indent begins a paragraph, a dash begins a speech, and a rule under a sentence makes no heading.
    text = re.sub(r"""(?<=[.!?"”’])\n(?=-{3,}[ \t]*\n)""", "\n\n", text)
    text = re.sub(r"(?m)^(?: {0,3}>)++", "", text)  # the parser would drop a quotation nested past its limit
    return html_passages(MarkdownIt("commonmark", {"breaks": True}).disable(["code", "list"]).render(text))


class _Page(HTMLParser):
    """Collects the text of a page. It builds no tree, so tags may be left open or nested to any depth."""

    def __init__(self) -> None:
        super().__init__()
        self.passages: list[Passage] = []
        self.pieces: list[str] = []
        self.gap = NEW_PAGE
        self.level = 0
        self.bold = self.preformatted = self.has_plain_text = False
        self.unread = ""
        """The tag whose content is being passed over."""
        self.depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.unread and not (self.unread == "p" and tag in _BLOCKS):
            self.depth += tag == self.unread
            return
        self.unread = ""
        named = (value or "" for key, value in attrs if key in ("class", "id", "epub:type", "role"))
        roles = {_ROLE_PREFIX.sub("", role) for value in named for role in value.split()}
        is_insert = tag in ("figure", "aside") or not roles.isdisjoint(_INSERTS)
        if tag not in _VOID and (is_insert or tag in _MACHINERY or not roles.isdisjoint(_MARKS)):
            self.unread, self.depth = tag, 1
            if is_insert:  # marked as plain text marks it, so that the split report counts it
                self.passages.append(Passage(["[Footnote]"], 0))
        elif "new-page" in roles:
            self.end_passage()
            self.gap = NEW_PAGE
        elif tag in _BLOCKS:
            self.end_passage()
            self.gap += 2 * (tag == "hr")
            self.level = _HEADINGS.get(tag, self.level * (tag in ("center", "div")))
            self.preformatted = tag == "pre"
        elif tag in ("br", "td"):
            self.pieces.append("\n" if tag == "br" else " ")
        elif tag in ("b", "strong"):
            self.bold = True

    def handle_endtag(self, tag: str) -> None:
        if self.unread:
            self.depth -= tag == self.unread
            self.unread *= self.depth > 0
        elif tag in _BLOCKS:
            self.gap += tag == "p" and not "".join(self.pieces).strip()
            self.end_passage()
            self.level, self.preformatted = 0, False
        elif tag in ("b", "strong"):
            self.bold = False

    def handle_data(self, data: str) -> None:
        if not self.unread:
            self.pieces.append(data if self.preformatted else data.replace("\n", " "))
            self.has_plain_text |= not self.bold and not data.isspace()

    def end_passage(self) -> None:
        found = list(passages("".join(self.pieces).strip("\n"), self.gap)) if self.pieces else []
        if self.level and found:
            found = [Passage([line for passage in found for line in passage.lines], self.gap)]
        for at, passage in enumerate(found):
            # Some pages have two line breaks where a paragraph should end.
            gap = self.gap if not at else passage.gap - (not self.preformatted)
            self.passages.append(Passage(passage.lines, gap, self.level, not self.has_plain_text))
        self.gap *= not found
        self.pieces, self.has_plain_text = [], False
