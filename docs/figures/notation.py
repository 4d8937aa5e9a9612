"""The tables of the notation page."""

from bookbuild.equations.notation import table as notation
from figures.values import rows


def table(group: str) -> str:
    body = [
        (f"${s.latex}$", f"`{s.code}`", s.meaning) for s in notation().values() if s.group == group
    ]
    return rows([("Symbol", "In code", "Meaning"), ("---",) * 3, *body])


def in_sources() -> str:
    body = [(f"${s.latex}$", s.in_sources) for s in notation().values() if s.in_sources]
    return rows([("This book", "The sources"), ("---",) * 2, *body])
