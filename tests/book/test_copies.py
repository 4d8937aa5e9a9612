"""Everything that Copy can hand over runs in a new interpreter."""

import subprocess
import sys

import pytest
from bs4 import BeautifulSoup, SoupStrainer

from bookbuild import source

WITHOUT = "import sys; sys.modules.update(dict.fromkeys({}))\n"
# Calling a function would show a missing name only on the path taken. This looks at all of them.
ALL_NAMES_EXIST = """
import builtins, dis, types
for f in [f for f in list(globals().values()) if isinstance(f, types.FunctionType)]:
    for step in dis.get_instructions(f):
        assert step.opname != "LOAD_GLOBAL" or step.argval in f.__globals__ | vars(builtins), step
"""


def run(script, folder):
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0 and not done.stderr, f"{script}\n{done.stderr}"
    return done.stdout


def boxes(site, page):
    html = (site / page.removesuffix(".md").removesuffix("index") / "index.html").read_text()
    code = SoupStrainer(attrs={"data-setup": True})
    return BeautifulSoup(html, "html.parser", parse_only=code).select(
        ":is(.cell, .listing)[data-setup]"
    )


@pytest.mark.parametrize("page", [p for p in source.pages() if "\n```py" in source.text(p)])
def test_every_copy_of_a_page(site, page, tmp_path):
    copies = [box for box in boxes(site, page) if not box.has_attr("data-whole")]
    assert len(copies) >= source.text(page).count("\n```pycon")
    for box in copies:
        script = box["data-setup"] + box.select_one("pre").get_text()
        assert ">>>" not in script and "--8<--" not in script
        if box.get("id", "").startswith("example-"):
            assert run(script, tmp_path).rstrip() == box.output.get_text(), script
            assert script.startswith("# First install") == ("import neuralmath" in script)
        else:
            run(WITHOUT.format(["neuralmath", "matplotlib"]) + script + ALL_NAMES_EXIST, tmp_path)
