"""The credits page, against what the site really ships."""

import json
import re
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from comet_site import credits, engine, files, libraries, npm, wheel
from comet_site.lite import licences

from tests.building import missing
from tests.support import ROOT

PAGE = (ROOT / "book/credits.md").read_text(encoding="utf-8")
PARTS = credits.MARK.findall(PAGE)

# Asks the Python inside Pyodide what it is made of.
VERSIONS = """
import ctypes, decimal, json, platform, pyexpat, sqlite3, sys, unicodedata, zlib
import pyodide
from compression import zstd

def version_from(name):
    function = getattr(ctypes.CDLL(None), name)
    function.restype = ctypes.c_char_p
    return function().decode().partition(",")[0]

found = {
    "Pyodide": pyodide.__version__,
    "Python": platform.python_version(),
    "Emscripten": ".".join(map(str, sys._emscripten_info.emscripten_version)),
    "mpdecimal": decimal.__libmpdec_version__,
    "Expat": pyexpat.EXPAT_VERSION.removeprefix("expat_"),
    "Unicode": unicodedata.unidata_version,
    "zlib": zlib.ZLIB_RUNTIME_VERSION,
    "bzip2": version_from("BZ2_bzlibVersion"),
    "Zstandard": zstd.zstd_version,
    "liblzma": version_from("lzma_version_string"),
    "SQLite": sqlite3.sqlite_version,
}
with open("found.json", "w") as file:
    json.dump([found, sys.builtin_module_names], file)
"""
# Python's modules for libraries that Pyodide leaves out, and that the page does not credit.
LEFT_OUT = {"_ssl", "_hashlib", "_uuid", "_curses", "_dbm", "_gdbm", "_tkinter", "readline"}


def stated_versions():
    return dict(re.findall(r"\*\*\[([^]]+)\]\([^)]+\)\*\* (\d[\d.]*\d)", PAGE))


def letters(text):
    return re.findall(r"\w+", text)


def test_every_licence_file_is_shown_once_and_ours_is_the_projects():
    assert sorted(map(credits.file_of, PARTS)) == sorted(credits.LICENCES.iterdir())
    assert credits.file_of("Comet").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_the_site_has_every_word_of_every_licence_and_its_search_has_none(site):
    page = BeautifulSoup((site / "book/credits.html").read_bytes(), "html.parser")
    *folds, packages, scripts = page.select("details.licence > div")
    for part, fold in zip(PARTS, folds, strict=True):
        assert letters(fold.text) == letters(credits.file_of(part).read_text(encoding="utf-8"))
    for fold, collect in [(packages, licences.of_packages), (scripts, licences.of_scripts)]:
        shown = " ".join(letters(fold.get_text(" ")))
        for text, parts in collect().items():
            assert letters(text) and " ".join(letters(" ".join([*parts, text]))) in shown, parts
    assert "merchantab" not in (site / "search.html").read_text(encoding="utf-8").lower()


@pytest.mark.slow
def test_the_versions_are_those_that_are_shipped(tmp_path):
    names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
    try:
        pyodide = engine.PYODIDE.read(*names, "python_stdlib.zip")
        files.write(tmp_path, pyodide | {"versions.py": VERSIONS.encode()})
        runner = ROOT / "book/_ext/comet_site/under_pyodide.mjs"
        npm.node(str(tmp_path), str(runner), str(tmp_path), "versions.py")
    except npm.Unavailable as cause:
        missing(f"This test runs Pyodide, but {cause}.")
    found, modules = json.loads((tmp_path / "found.json").read_bytes())
    assert stated_versions() == found | {
        "Sphinx": version("sphinx"),
        "lean-qr": libraries.QR_CODE.version,
    }
    assert LEFT_OUT.isdisjoint(modules)
    assert set(re.findall(r"pyodide/tree/([\d.]+)", PAGE)) == {engine.PYODIDE.version}


def test_our_changes_to_python_are_stated(site):
    assert all(f"`{name}`" in PAGE for name in engine.REPLACED)
    assert engine.REPLACED["pyodide/webloop.py"].decode() in PAGE
    for shipped in site.glob("_python/*/python_stdlib.zip"):
        assert shipped.read_bytes() == engine.PYODIDE.read(shipped.name)[shipped.name]
    for shipped in site.glob("_python/engine-*.zip"):
        assert all(name.startswith("comet/") for name in zipfile.ZipFile(shipped).namelist())


def test_every_script_sheet_and_picture_is_ours_or_pyodides(site):
    folders = ("comet/static", "book/_static", "book/_theme")
    ours = {path.name for folder in folders for path in (ROOT / folder).rglob("*")}
    built = {
        "site.css",
        "live.css",
        "lean-qr.js",
        "card-art.xml.js",
        "searchindex.js",
        "font-licence.txt",
        "objects.inv",
        ".buildinfo",
    }
    built |= {".nojekyll", "sitemap.xml", wheel.NAME}
    credited = ("_python/", "_sources/", "lite/")
    shipped = [name for name in files.read(site) if not name.startswith(credited)]
    others = {Path(name).name for name in shipped if not name.endswith((".html", ".json"))}
    assert others - ours - built == set()


def test_each_font_is_credited_and_none_has_a_reserved_name(site):
    [sheet] = site.glob("_release-*/site.css")
    faces = re.findall(r"@font-face\s*\{[^}]*?font-family:\s*([^;]+)", sheet.read_text("utf-8"))
    assert {face.strip('"') for face in faces} == {"Fraunces", "Comet Sans"}
    assert "Reserved Font Name 'Source'" in credits.file_of("Source Sans 3").read_text("utf-8")
