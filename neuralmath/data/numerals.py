"""Reading a column of numbers as people write them, and refusing to guess."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from neuralmath.arrays import Array

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "?", "-", "–", "—"}
# A number under each convention: the decimal mark, and the marks that may group thousands.
STYLES = {
    mark: re.compile(
        rf"[-+]?(([1-9]\d{{0,2}}([{groups}]\d{{3}})+|\d+)(\{mark}\d*)?|\{mark}\d+)(e[-+]?\d+)?"
    )
    for mark, groups in {".": ", '’", ",": ". '’"}.items()
}
WITH_UNIT = re.compile(r"[-+]?[\d.,]+( [^\d]{1,6}|[kcm]?[gml]|%|°\w?|€)|\w?[$€£] ?[\d.,]+")


def tidy(cell: str) -> str:
    return " ".join(cell.split()).replace("−", "-").lower()


def readings(cell: str) -> dict[str, float]:
    """The cell's value for each decimal mark under which it is a number."""
    return {
        mark: float(re.sub(rf"[^-+\de\{mark}]", "", cell).replace(mark, "."))
        for mark, style in STYLES.items()
        if style.fullmatch(cell)
    }


class Column:
    """Cells that may be numbers. `marks` are the decimal marks that they prove to be in use."""

    def __init__(self, name: str, cells: Sequence[str], lines: list[int]) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.plain: Array | None = None
        self.read: dict[str, dict[str, float]] = {}
        self.marks: set[str] = set()
        self.is_numeric = True
        with suppress(ValueError):  # A clean column of a large file must not go cell by cell.
            values, text = np.array(cells, float), "\n".join(cells)
            if np.isfinite(values).all() and "_" not in text:
                if re.search(r"\.(?!\d{3}\s*$)|^\s*[-+]?(0|\d{4,})?\.", text, re.M):
                    self.plain, self.marks = values, {"."}
                elif "." not in text:
                    self.plain = values
        if self.plain is None:
            tidied = {cell: tidy(cell) for cell in set(cells)}
            self.read = {c: readings(t) for c, t in tidied.items() if t not in MISSING}
            self.marks = {mark for r in self.read.values() if len(r) == 1 for mark in r}
            like = {c for c, r in self.read.items() if r or WITH_UNIT.fullmatch(tidied[c])}
            present = sum(cell in self.read for cell in cells)
            self.is_numeric = 2 * sum(cell in like for cell in cells) >= present > 0

    def refuse(self, row: int, why: str) -> ValueError:
        cell = self.cells[row].strip()
        return ValueError(f'Line {self.lines[row]}, column "{self.name}": "{cell}" {why}')

    def values(self, elsewhere: set[str]) -> Array:
        """NaN where a cell is missing. `elsewhere` are the marks in use in the whole table."""
        if self.plain is not None:
            return self.plain
        marks, known = self.marks or elsewhere, {}
        for cell in filter(self.read.__contains__, dict.fromkeys(self.cells)):
            found = self.read[cell]
            options = set(found.values())
            if len(options) > 1 and len(marks) == 1:
                options = {found[mark] for mark in marks}
            if not options or not np.isfinite(max(options)):
                why = "is not a number. Write the number alone, with any unit in the header."
                raise self.refuse(self.cells.index(cell), why)
            if len(options) > 1:
                small, large = sorted(options)
                why = f"could be {small:g} or {large:g}. Write numbers with no thousands mark, and "
                raise self.refuse(self.cells.index(cell), why + "decimals with two or four digits.")
            known[cell] = options.pop()
        return np.array([known.get(cell, np.nan) for cell in self.cells])
