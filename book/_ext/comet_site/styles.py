"""Cuts the theme's style sheets and icon font down to what the site uses."""

import base64
import io
import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import tinycss2
from fontTools import subset
from fontTools.ttLib import TTFont

_ICONS = "vendor/fontawesome/webfonts/fa-solid-900.ttf"
_KEYFRAMES = re.compile(r"@keyframes ([\w-]+)\s*\{(?:[^{}]*\{[^}]*\})*\s*\}")
_VARIABLE = re.compile(r"(?<=[{;])(--[\w-]+):(?:\"[^\"]*\"|[^;}\"])*;?")


def names_in(pages: Iterable[str], scripts: Iterable[str]) -> set[str]:
    """Every class and id in the pages, and each quoted word of a script, which may become one."""
    markup = "".join(pages)
    code = "\n".join([*scripts, *re.findall(r"<script>(.*?)</script>", markup, re.DOTALL)])
    texts = re.findall(r'\b(?:class|id)="([^"]*)"', markup)
    texts += re.findall(r"""["'`]([\w .#-]+)(?=["'`$])""", code)
    return set(re.findall(r"[\w-]+", " ".join(texts)))


def sheet(static: Path, theirs: Iterable[str], ours: str, names: set[str]) -> str:
    """One sheet: the rules of theirs that can apply, the icons that those draw, and all of ours."""
    css = "".join(_rules(_parsed(static / name), names) for name in theirs)
    css = _KEYFRAMES.sub(lambda found: found[0] if css.count(found[1]) > 1 else "", css)
    while (fewer := _without_unread_variables(css, ours)) != css:
        css = fewer
    return f"{css}\n{_icon_font(static / _ICONS, css + ours)}\n{ours}"


def _parsed(path: Path) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(path.read_text(encoding="utf-8"), skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            (name,) = (token.value for token in rule.prelude if token.type == "string")
            yield from _parsed(path.parent / name)
        else:
            yield rule


def _rules(rules: Iterable[Any], names: set[str]) -> str:
    kept = []
    for rule in rules:
        if rule.type == "comment":
            kept.append(rule.serialize() if rule.value.startswith("!") else "")  # a licence
        elif rule.type == "qualified-rule":
            if selectors := [text for text, needs in _selectors(rule.prelude) if needs <= names]:
                kept.append(f"{','.join(selectors)}{{{_declarations(rule.content)}}}")
        elif rule.lower_at_keyword in ("media", "supports"):
            if inner := _rules(tinycss2.parse_rule_list(rule.content, True, True), names):
                kept.append(f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}{{{inner}}}")
        elif rule.lower_at_keyword not in ("font-face", "charset"):
            kept.append(rule.serialize())
    return "".join(kept)


def _selectors(prelude: list[Any]) -> Iterator[tuple[str, set[str]]]:
    """Each selector, and the classes and ids that it cannot match without."""
    tokens: list[Any] = []
    for token in [*prelude, ","]:
        if token != ",":
            tokens.append(token)
            continue
        pairs = zip([None, *tokens], tokens, strict=False)
        needs = {part.value for before, part in pairs if before == "." or part.type == "hash"}
        yield tinycss2.serialize(tokens).strip(), needs
        tokens = []


def _declarations(content: list[Any]) -> str:
    """Less any that names a file: the one such image is an icon in a list that the theme hides."""
    parts = tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True)
    texts = (part.serialize() for part in parts if part.type != "error")
    return ";".join(text for text in texts if not re.search(r'url\((?!["\']?data:)', text))


def _without_unread_variables(css: str, ours: str) -> str:
    read = set(re.findall(r"var\(\s*(--[\w-]+)", css + ours))
    return _VARIABLE.sub(lambda found: found[0] if found[1] in read else "", css)


def _icon_font(path: Path, css: str) -> str:
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    escaped = (int(code, 16) for code in re.findall(r"\\([ef][0-9a-f]{3})\b", css))
    cutter, font = subset.Subsetter(), TTFont(path, recalcTimestamp=False)
    cutter.populate(unicodes={*escaped, *map(ord, re.findall("[\ue000-\uf8ff]", css))})
    cutter.subset(font)
    font.flavor, file = "woff", io.BytesIO()
    font.save(file)
    source = f"url(data:font/woff;base64,{base64.b64encode(file.getvalue()).decode()})"
    return f'@font-face{{font-family:"Font Awesome 6 Free";font-weight:900;src:{source}}}'
