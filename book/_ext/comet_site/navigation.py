"""The ways round the book, from _toc.yml: its doors, their pages, and previous and next."""

from dataclasses import dataclass, field
from typing import Any

from sphinx.application import Sphinx

from comet.activities.lessons import progress
from comet.activities.lessons.course import CHOICES
from comet.engine.variants import VARIANTS

DOORS = 5  # any later part is for programmers, and is one link away


@dataclass
class Page:
    name: str
    title: str
    optional: list[str] = field(default_factory=list)  # pages that hang from this one


@dataclass
class Door:
    title: str
    pages: list[Page]
    aside: bool


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_ways)


def read(app: Sphinx) -> list[Door]:
    toc = app.config.external_site_map

    def page(name: str) -> Page:
        title = toc[name].title or app.env.titles[name].astext()
        return Page(name, title, optional=toc[name].child_files())

    return [
        Door(part.caption, [page(name) for name in part.files()], aside=place >= DOORS)
        for place, part in enumerate(toc.root.subtrees)
    ]


def _add_ways(app: Sphinx, name: str, template: str, context: dict[str, Any], *_: object) -> None:
    doors = read(app)
    context.update(doors=doors, door=None, prev=None, next=None, twins=_twins(app, name))
    context.update(courses=CHOICES, drills=_drills())
    home = Page(app.config.root_doc, "Welcome")
    if name == home.name and doors:
        context["next"] = doors[0].pages[0]
    for door in doors:
        chain = [page for other in doors if other.aside == door.aside for page in other.pages]
        neighbours = [None if door.aside else home, *chain, None]
        for page in door.pages:
            if name == page.name or name in page.optional:
                place = neighbours.index(page)
                before = neighbours[place - 1] if name == page.name else page
                context.update(door=door, listed=page, prev=before, next=neighbours[place + 1])


def _twins(app: Sphinx, name: str) -> dict[str, str]:
    """A page such as rule-card-chips has one like it for each variant."""
    stem, _, ending = name.rpartition("-")
    twins = {variant: f"{stem}-{variant}" for variant in VARIANTS if variant != ending}
    return twins if ending in VARIANTS and app.env.found_docs >= {*twins.values()} else {}


def _drills() -> dict[str, dict[str, list[str]]]:
    """What finishes each lesson, on each course."""
    found: dict[str, dict[str, list[str]]] = {}
    for course in CHOICES:
        (block,) = (part for part in progress.view(course)["blocks"] if part["kind"] == "progress")
        for row in block["rows"]:
            found.setdefault(f"book/{row['page']}", {})[course] = row["ids"]
    return found
