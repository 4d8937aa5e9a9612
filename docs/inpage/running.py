"""Running the reader's code, and saying plainly what went wrong."""

import ast
import io
import linecache
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

import neuralmath

FILE = "<your code>"
MOST_CHARACTERS, MOST_LINES = 20_000, 300
Names = dict[str, Any]


class Output(io.TextIOBase):
    """Passes text on as it comes, up to a limit."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send, self.characters, self.lines, self.is_cut = send, 0, 0, False

    def write(self, text: str) -> int:
        if text and not self.is_cut:
            room = MOST_LINES - self.lines
            shown = "".join(text[: MOST_CHARACTERS - self.characters].splitlines(True)[:room])
            self.characters += len(shown)
            self.lines += shown.count("\n")
            self.is_cut = shown != text
            self.send(
                shown + "\n[The output is cut here. Print less to see it all.]\n" * self.is_cut
            )
        return len(text)


@contextmanager
def fresh(send: Callable[[str], object]) -> Iterator[None]:
    """Catch what is printed, and then undo any change to the package or NumPy's settings."""
    modules = [module for name, module in sys.modules.items() if name.startswith("neuralmath")]
    classes = [thing for thing in vars(neuralmath).values() if isinstance(thing, type)]
    before, output = [(owner, dict(vars(owner))) for owner in [*modules, *classes]], Output(send)
    try:
        with redirect_stdout(output), redirect_stderr(output), warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: print(f"Warning: {message}")
            with np.printoptions(), np.errstate():
                yield
    finally:
        for owner, original in before:
            for name, value in original.items():
                if vars(owner).get(name) is not value:
                    setattr(owner, name, value)


def no_input(*_: object) -> str:
    raise RuntimeError("input() does not work on this page. Write the value in the code.")


def execute(setup: str, code: str) -> Names:
    """Run `code` after the hidden `setup`. As in a notebook, a last bare expression is shown."""
    names: Names = {"__name__": "__main__", "input": no_input}
    exec(setup, names)
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    statements = ast.parse(code, FILE).body
    last = [statements.pop()] if statements and isinstance(statements[-1], ast.Expr) else []
    exec(compile(ast.Module(statements, []), FILE, "exec"), names)
    exec(compile(ast.Interactive(last), FILE, "single"), names)
    return names


def explain(error: BaseException) -> str:
    """The reader's own lines that led to an error, the error, and a way on."""
    report = traceback.TracebackException.from_exception(error)
    frames = [f"Line {f.lineno}: {f.line}\n" for f in report.stack if f.filename == FILE]
    message = "".join(report.format_exception_only()).replace(f'  File "{FILE}", line', "Line")
    if isinstance(error, MemoryError):
        message = "Python ran out of memory. Use smaller arrays, and run it again."
    if isinstance(error, ModuleNotFoundError):
        message = (
            f"This page has no module called {error.name}. It has NumPy, neuralmath and most of "
            "Python's own library. For others, press Copy and run the code on your computer."
        )
    return "".join(list(dict.fromkeys(frames))[-4:]) + message[:2000].rstrip()
