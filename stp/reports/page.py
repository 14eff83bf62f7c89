"""Renders the templates beside this module. A page is one file, with no script and nothing to fetch."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from stp.reports import figures

_SECTION = re.compile(r'<section id="([\w-]+)"[^>]*>\s*<h2[^>]*>([^<]+)')
_MENU = "<nav></nav>"


def render(template: str, /, **context: object) -> str:
    """A whole page from a template that extends `base.html`. Its sections make up its menu."""
    page = str(fragment(template, **context))
    links = "".join(f'<a href="#{anchor}">{name.strip()}</a>' for anchor, name in _SECTION.findall(page))
    return page.replace(_MENU, f'<nav aria-label="Sections">{links}</nav>' if links else "", 1)


def fragment(template: str, /, **context: object) -> Markup:
    """Part of a page, which another template can hold without escaping it again."""
    return Markup(_environment().get_template(template).render(context))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(percent=figures.percent, number=figures.number, counted=figures.counted)
    return environment
