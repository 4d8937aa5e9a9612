"""Every displayed equation is executed as it is printed, and each pair's code is held to it."""

import ast
import importlib
import re
from copy import deepcopy

import numpy as np
import pytest

from bookbuild import source
from bookbuild.equations.checking import Misprint, check_display, check_pair
from bookbuild.equations.displays import displays
from bookbuild.equations.settings import enter
from bookbuild.results import computed

ALL = [(page, display) for page in source.pages() for display in displays(source.text(page))]
PAIRS = [(page, display) for page, display in ALL if display.is_pair]
OTHERS = [(page, display) for page, display in ALL if not display.is_pair and not display.excuse]
# However a misprint shows itself: as a difference, as a shape that does not fit, or as nonsense.
CAUGHT = (Misprint, source.BookError, ValueError, TypeError, AttributeError, IndexError)


def each(cases):
    ids = [f"{page}:{display.line}" for page, display in cases]
    return pytest.mark.parametrize(("page", "display"), cases, ids=ids)


def check(page, display, latex=None, code=None):
    latex = latex or computed.fill(display.latex, page)
    snippet = display.snippet
    if display.is_pair:
        module = importlib.import_module(snippet.file.removesuffix(".py").replace("/", "."))
        names = dict(vars(module))
        exec(code or snippet.code, names)
    for seed in range(6):
        world = enter(display.setting, seed).but(j=1 + seed % 3, k=1 + seed % 2)
        if display.is_pair:
            bind = display.block.options.get("bind", {})
            check_pair(latex, snippet.code, names[snippet.name], bind, world)
        else:
            check_display(latex, world)


@each(PAIRS)
def test_the_code_does_what_the_equation_says(page, display):
    assert not display.excuse, "a pair is never skipped"
    check(page, display)


@each(OTHERS)
def test_the_display_is_true(page, display):
    check(page, display)


def test_no_pair_escapes():
    printed = [b for page in source.pages() for b in source.blocks(source.text(page), "equation")]
    assert len(PAIRS) == sum("```" in block.body for block in printed) >= 24


def misprinted(latex):
    """The LaTeX with each sign, digit, transpose or comparison wrong, one at a time."""
    swaps = {"+": "-", "-": "+", "−": "", r"^\top": "", r"\ge": ">", r"\le": "<", r"\odot": ""}
    for match in re.finditer(r"[-+−\d]|\^\\top|\\(ge|le|odot)\b", latex):
        wrong = str((int(match[0]) + 1) % 10) if match[0].isdigit() else swaps[match[0]]
        yield latex[: match.start()] + wrong + latex[match.end() :]


def miscoded(code):
    """The same for the function."""
    swaps = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.USub: ast.UAdd, ast.GtE: ast.Gt}
    original = ast.parse(code)
    for i in range(len(list(ast.walk(original)))):
        tree = deepcopy(original)
        match node := list(ast.walk(tree))[i]:
            case ast.BinOp(op=op) | ast.UnaryOp(op=op) if type(op) in swaps:
                node.op = swaps[type(op)]()
            case ast.Compare(ops=[op]) if type(op) in swaps:
                node.ops = [swaps[type(op)]()]
            case ast.Constant(value=int() | float()):
                node.value += 1
            case ast.Attribute(attr="T"):
                node.attr = "real"
            case _:
                continue
        yield ast.unparse(tree)


def unnoticed(page, display, **variants):
    ((part, texts),) = variants.items()
    missed = []
    for text in texts:
        try:
            with np.errstate(all="ignore"):
                check(page, display, **{part: text})
        except CAUGHT:
            continue
        missed.append(text)
    return missed


@each(PAIRS)
def test_misprints_planted_in_a_pair_are_caught(page, display):
    check(page, display)
    assert not unnoticed(page, display, latex=misprinted(display.latex))
    assert not unnoticed(page, display, code=miscoded(display.snippet.code))


@pytest.mark.parametrize(
    ("setting", "right", "wrong"),
    [
        ("numbers()", r"0.8 \times 0.2 = 0.16", r"0.8 \times 0.2 = 0.17"),
        ("numbers()", r"\ln 2 \approx 0.693", r"\ln 2 \approx 0.694"),
        ("worked()", r"\delta^{(2)} \approx 0.12729", r"\delta^{(2)} \approx 0.12728"),
        (
            "neuron()",
            r"\frac{\partial z}{\partial w_k} = x_k",
            r"\frac{\partial z}{\partial w_k} = 1",
        ),
        ("network()", r"h_j = g(z^{(1)}_j)", r"h_j = g(z^{(1)}_1)"),
    ],
)
def test_a_false_step_is_caught(setting, right, wrong):
    true, false = displays(f"<!-- from here: {setting} -->\n$${right}$$ $${wrong}$$")
    check("index.md", true)
    with pytest.raises(Misprint):
        check("index.md", false)


def test_a_pair_that_cannot_be_read_fails():
    with pytest.raises(source.BookError, match="cannot read"):
        check(*PAIRS[0], latex=r"z = \int x")
