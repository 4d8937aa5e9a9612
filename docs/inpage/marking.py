"""Marking a function that the reader has written, and naming its mistake."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypedDict

import numpy as np

from inpage.running import execute

SETUP = "import numpy as np\nimport neuralmath as nm\n"
Function = Callable[..., Any]


class Task(TypedDict):
    """All functions are given as code that defines `name`."""

    name: str
    answer: str
    cases: list[str]
    mistakes: list[tuple[str, str]]


def results(function: Function, task: Task) -> list[Any]:
    # Each call gets arguments of its own, since a function may change them.
    names = execute(SETUP, "") | {"function": function}
    return [eval(f"function({case})", names) for case in task["cases"]]


def same(got: Any, want: Any) -> bool:
    if isinstance(want, tuple):
        is_list = isinstance(got, tuple | list) and len(got) == len(want)
        return is_list and all(map(same, got, want))
    with suppress(TypeError, ValueError):
        got, want = np.asarray(got, float), np.asarray(want, float)
        fits = got.shape == want.shape or got.size == want.size == 1
        return fits and bool(np.allclose(got, want, rtol=1e-7, atol=1e-10))
    return False


def diagnose(got: Any, want: Any) -> str:
    """Say how a wrong result differs from the right one."""
    if got is None or got is ...:
        return "Your function gives nothing back yet. Put your result after the word return."
    if isinstance(want, tuple):
        if not isinstance(got, tuple | list) or len(got) != len(want):
            return f"Return {len(want)} results, with commas between them."
        n = next(n for n in range(len(want)) if not same(got[n], want[n]))
        return f"Look at result number {n + 1}. {diagnose(got[n], want[n])}"
    try:
        got, want = np.asarray(got, float), np.asarray(want, float)
    except (TypeError, ValueError):
        return f"The result should be made of numbers, but it is a {type(got).__name__}."
    if got.shape != want.shape and not got.size == want.size == 1:
        advice = "It needs transposing." if same(got.T, want) else "Check each *, @ and .T."
        return f"The result has the shape {got.shape} where {want.shape} is needed. {advice}"
    if same(-got, want):
        return "The size is right, but your sign is reversed."
    return f"You get\n{got.round(4)}\nand the right result is\n{want.round(4)}"


def mark(function: Function, task: Task) -> tuple[bool, str]:
    def results_of(code: str) -> list[Any]:
        return results(execute(SETUP, code)[task["name"]], task)

    got, want = results(function, task), results_of(task["answer"])
    if all(map(same, got, want)):
        return True, "Right. Your function passes every trial."
    for code, message in task["mistakes"]:
        if all(map(same, got, results_of(code))):
            return False, message
    n = next(n for n in range(len(want)) if not same(got[n], want[n]))
    trial = f"{task['name']}({task['cases'][n]})"
    return False, diagnose(got[n], want[n]) + f"\nThe trial was {trial}" * (len(trial) < 160)
