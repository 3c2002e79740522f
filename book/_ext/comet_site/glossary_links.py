"""Links the game's special words in the lessons' prose, once in each section.

`static/table/glossary.js` shows the meaning when one is tapped. Without it, the link opens the
glossary.
"""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from comet.activities.lessons.course import LESSONS
from comet.engine.text.glossary import TERMS, Term


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _link_terms)


def _link_terms(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    if docname.removeprefix("book/") not in LESSONS:
        return
    for section in doctree.findall(nodes.section):
        for term in TERMS:
            # The reader may see only one variant's paragraph, so each of those gets its own link.
            for paragraph in _paragraphs(section):
                if _link_first(term, paragraph) and "variant-name" not in paragraph.astext():
                    break


def _paragraphs(section: nodes.section) -> list[nodes.paragraph]:
    return [child for child in section.children if isinstance(child, nodes.paragraph)]


def _link_first(term: Term, paragraph: nodes.paragraph) -> bool:
    for text in list(paragraph.findall(nodes.Text)):
        is_plain = isinstance(text.parent, nodes.paragraph | nodes.strong)
        if is_plain and (found := term.find_in(text)):
            about = f'data-term="{escape(term.name)}" data-meaning="{escape(term.meaning)}"'
            html = f'<a class="cm-term" href="glossary.html" {about}>{found[0]}</a>'
            before, after = text[: found.start()], text[found.end() :]
            link = nodes.raw("", html, format="html")
            text.parent.replace(text, [nodes.Text(before), link, nodes.Text(after)])
            return True
    return False
