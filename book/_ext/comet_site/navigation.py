"""Reads _toc.yml: the book's sections, their pages, and each page's previous and next."""

from dataclasses import dataclass, field
from typing import Any

from sphinx.application import Sphinx

from comet.activities.lessons import progress
from comet.activities.lessons.course import CHOICES
from comet.engine.variants import VARIANTS

MAIN_SECTIONS = 5  # any later part is for programmers, and is one link away


@dataclass
class Page:
    name: str
    title: str
    optional: list[str] = field(default_factory=list)  # its `sections` in _toc.yml


@dataclass
class Section:
    title: str
    pages: list[Page]
    for_programmers: bool


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_links)


def read(app: Sphinx) -> list[Section]:
    toc = app.config.external_site_map

    def page(name: str) -> Page:
        title = toc[name].title or app.env.titles[name].astext()
        return Page(name, title, optional=toc[name].child_files())

    return [
        Section(
            part.caption,
            [page(name) for name in part.files()],
            for_programmers=place >= MAIN_SECTIONS,
        )
        for place, part in enumerate(toc.root.subtrees)
    ]


def _add_links(app: Sphinx, name: str, template: str, context: dict[str, Any], *_: object) -> None:
    sections = read(app)
    context.update(sections=sections, section=None, prev=None, next=None, twins=_twins(app, name))
    context.update(courses=CHOICES, drills=_drills())
    home = Page(app.config.root_doc, "Welcome")
    if name == home.name and sections:
        context["next"] = sections[0].pages[0]
    for section in sections:
        chain = [
            page
            for other in sections
            if other.for_programmers == section.for_programmers
            for page in other.pages
        ]
        neighbours = [None if section.for_programmers else home, *chain, None]
        for page in section.pages:
            if name == page.name or name in page.optional:
                place = neighbours.index(page)
                before = neighbours[place - 1] if name == page.name else page
                context.update(
                    section=section, listed=page, prev=before, next=neighbours[place + 1]
                )


def _twins(app: Sphinx, name: str) -> dict[str, str]:
    """For a page such as rule-card-chips, the same page for each other variant."""
    stem, _, ending = name.rpartition("-")
    twins = {variant: f"{stem}-{variant}" for variant in VARIANTS if variant != ending}
    return twins if ending in VARIANTS and app.env.found_docs >= {*twins.values()} else {}


def _drills() -> dict[str, dict[str, list[str]]]:
    """The ids of each lesson's questions, on each course."""
    found: dict[str, dict[str, list[str]]] = {}
    for course in CHOICES:
        (block,) = (part for part in progress.view(course)["blocks"] if part["kind"] == "progress")
        for row in block["rows"]:
            found.setdefault(f"book/{row['page']}", {})[course] = row["ids"]
    return found
