"""Checks a page as it stands, in light and in dark: WCAG 2.2 AA, and no sideways scrolling."""

from comet_site import npm

from tests.building import missing

AXE = npm.Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
RULES = {
    "light": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "dark": ["color-contrast", "link-in-text-block"],  # a theme changes only colours
}
RUN_AXE = """async ([part, runOnly]) => {
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(part ?? document, options);
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) =>
        `${id} at ${node.target}: ${node.failureSummary}`));
}"""
CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll("article *")]
    .filter((node) => node === document.documentElement
        || ["auto", "scroll"].includes(getComputedStyle(node).overflowX))
    .filter((node) => node.scrollWidth > node.clientWidth + 1)
    .map((node) => node.outerHTML.slice(0, 200))"""


def axe_source():
    try:
        return AXE.read("axe.min.js")["axe.min.js"].decode()
    except npm.Unavailable as cause:
        missing(f"The accessibility tests fetch axe-core with npm, but {cause}.")


def auditor():
    source = axe_source()

    def audit(page, part=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        assert page.evaluate(CUT_OFF) == []
        for theme, rules in RULES.items():
            page.emulate_media(color_scheme=theme)
            page.wait_for_selector(f"html[data-theme={theme}]")
            barriers = page.evaluate(RUN_AXE, [part, rules])
            assert not barriers, f"{theme}: {barriers}"

    return audit
