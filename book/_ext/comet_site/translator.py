"""Where our HTML differs from what Sphinx and myst-nb would write."""

from html import escape

from docutils import nodes
from myst_nb.sphinx_ import HideCodeCellNode, depart_HideCellInput  # type: ignore[import-untyped]
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator


def setup(app: Sphinx) -> None:
    app.set_translator("html", PageTranslator)
    app.add_node(HideCodeCellNode, override=True, html=(_open_fold, depart_HideCellInput))


def outermost_section(document: nodes.document) -> nodes.section:
    return next(document.findall(nodes.section))


class PageTranslator(HTML5Translator):
    """Leaves out a page's outermost <section> tag and its title, which `page.html` writes."""

    def visit_section(self, node: nodes.section) -> None:
        if node is outermost_section(self.document):
            self.section_level += 1
            for child in node.children[1:]:
                child.walkabout(self)
            self.section_level -= 1
            raise nodes.SkipNode
        super().visit_section(node)


def _open_fold(translator: HTML5Translator, node: nodes.Element) -> None:
    """myst-nb's own has an aria-label, which hides the words on it from a screen reader."""
    translator.body.append(
        f'<details class="hide {" ".join(node["classes"])}"><summary>'
        f'<p class="collapsed">{escape(node["prompt_show"])}</p>'
        f'<p class="expanded">{escape(node["prompt_hide"])}</p></summary>'
    )
