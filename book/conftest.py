"""nbval compares each table's text, not its HTML, so a change of markup rewrites no notebook."""


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
