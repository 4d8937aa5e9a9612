"""Each solution passes, each starter fails, and each listed mistake gets its own message."""

import json

import pytest

from bookbuild import source
from bookbuild.excerpts.examples import examples
from bookbuild.layout import answers
from bookbuild.results import computed
from inpage.requests import answer

PAGES = [page for page in source.pages() if source.chapter(page)]


def exercises(page):
    written = [m[0] for m in source.BLOCK.finditer(source.text(page)) if m["kind"] == "exercise"]
    return source.blocks(computed.fill("\n".join(written), page), "exercise")


def ask(**request):
    printed = []
    return json.loads(answer(json.dumps(request), printed.append)) | {"printed": "".join(printed)}


def check(block, code, then=""):
    return ask(action="check", code=code, task=answers.task(block), then=then)


@pytest.mark.parametrize("page", PAGES)
def test_a_chapter_has_enough_exercises(page):
    found = exercises(page)
    assert len(found) >= 4
    assert sum("answer" in block.options for block in found) >= len(found) / 2


def test_functions():
    blocks = [block for page in PAGES for block in exercises(page) if "write" in block.options]
    assert len(blocks) >= 9
    for block in blocks:
        assert check(block, answers.solution_code(block))["right"], block.name
        assert "nothing back" in check(block, answers.starter(block))["message"], block.name
        assert answers.task(block)["mistakes"], block.name
        for code, message in answers.task(block)["mistakes"]:
            result = check(block, code)
            assert (result["right"], result["message"]) == (False, message), block.name


def backward():
    blocks = exercises("chapters/09-backpropagation.md")
    block = next(block for block in blocks if block.name == "write-the-backward-pass")
    return block, answers.solution_code(block)


def test_the_network_learns_from_the_readers_own_gradients():
    block, code = backward()
    right = check(block, code, block.options["then"])
    assert "parameters: passed" in right["printed"] and right["printed"].endswith("64/64 right\n")
    wrong = check(block, code.replace(" * (z1 > 0)", ""), block.options["then"])
    assert "parameters: failed" in wrong["printed"] and "64/64" not in wrong["printed"]
    assert wrong["picture"] != right["picture"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("delta1 @ x.T", "x @ delta1.T", "needs transposing"),
        ("db2 = delta2", "db2 = -delta2", "number 4. The size is right"),
        ("db1 = delta1", "db1 = 2 * delta1", "the right result is"),
        (", db2\n", "\n", "Return 4 results"),
        ("db2 = delta2", "db2 = 'delta'", "made of numbers"),
    ],
)
def test_a_mistake_that_nobody_listed_is_still_named(old, new, words):
    block, code = backward()
    assert words in check(block, code.replace(old, new))["message"]


def test_an_error_shows_only_the_readers_lines():
    code = "def f():\n    return nm.Network([2], None)\nf()"
    error = ask(action="run", setup="import neuralmath as nm", code=code)["error"]
    assert error.startswith("Line 3: f()\nLine 2: return nm.Network([2], None)\nValueError: sizes")


def test_one_run_cannot_change_the_next():
    setup = "import numpy as np, neuralmath as nm"
    ask(action="run", setup=setup, code="nm.relu = None; np.set_printoptions(precision=1)")
    ask(action="run", setup=setup, code="nm.Network.predict = None")
    assert (
        ask(action="run", setup=setup, code="callable(nm.Network.predict)")["printed"] == "True\n"
    )
    assert ask(action="run", setup=setup, code="nm.relu(np.ones(1) / 8)")["printed"] == (
        "array([0.125])\n"
    )


def test_no_two_examples_share_a_name():
    # A reader's changes are kept under that name.
    names = [example.name for page in source.pages() for example in examples(source.text(page))]
    assert len(names) == len(set(names))
