"""From the bytes of a saved spreadsheet to its header and rows."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

MOST_BYTES, MOST_CELLS = 400_000_000, 25_000_000
SEPARATORS = "\t;|,"  # A comma comes last, since it may be a decimal mark.
Row = tuple[int, list[str]]  # A line's number in the file, and its cells.


class Cells(NamedTuple):
    names: list[str]
    lines: list[int]
    columns: list[tuple[str, ...]]
    separator: str


def key(text: str) -> str:
    """What is left of a name without its letter case and stray spaces."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").casefold().split())


def decode(raw: bytes) -> str:
    import chardet  # Only a file needs it, and it is slow to load.

    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("This is a workbook. Open it, and save the sheet as CSV.")
    era = chardet.EncodingEra.MODERN_WEB
    encoding = chardet.detect(raw, encoding_era=era, max_bytes=len(raw) + 1)["encoding"]
    if not encoding:
        raise ValueError("This file is not text. Save the sheet as CSV.")
    return raw.decode(encoding)


def rows(text: str, separator: str) -> Iterator[Row]:
    """Every row that is not empty."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(f"Line {line} opens a quotation that never closes. Close it.") from None


def find_header(text: str, label: str | None) -> tuple[str, Row]:
    """Choose the separator and the row that make the best header for the rows below."""

    def merit(separator: str, top: list[Row], i: int) -> tuple[bool, bool, int, int]:
        cells, below = top[i][1], top[i + 1 :]
        named = [key(cell) for cell in cells if cell.strip()]
        is_words = not any(re.fullmatch(r"[-+]?[\d.,]+", name) for name in named)
        fits = len(named) > 1 and any(len(row) > 1 for _, row in below)
        return fits and key(label or "") in named, fits and is_words, len(named), -top[i][0]

    tops = {
        s: list(islice(rows(text[:100_000].rpartition("\n")[0] or text, s), 60)) for s in SEPARATORS
    }
    options = [(s, top, i) for s, top in tops.items() for i in range(min(len(top), 30))]
    if not options:
        raise ValueError("The table is empty. It needs a header, and one row for each example.")
    separator, top, i = max(options, key=lambda option: merit(*option))
    return separator, top[i]


def split_cells(text: str, label: str | None) -> Cells:
    text = text.removeprefix("\ufeff") + "\n"
    separator, (top, header) = find_header(text, label)
    if len(header) < 2:
        raise ValueError("There is only one column. Part the cells by commas, semicolons or tabs.")
    if max(text.count("\n"), text.count("\r")) * len(header) > MOST_CELLS:
        raise ValueError(f"The table has over {MOST_CELLS:,} cells. Use fewer rows or columns.")
    names = [" ".join(cell.split()) for cell in header]
    needed = max(i for i, name in enumerate(names, 1) if name)
    lines, body, has_quotes = [], [], '"' in text
    for line, cells in rows(text, separator):
        if line <= top:
            continue
        if len(cells) < needed:
            raise ValueError(
                f"Line {line} has {len(cells)} of the header's {needed} cells. "
                "Fill in the others, or delete the line."
            )
        if any(cell.strip() for cell in cells[needed:]):
            raise ValueError(
                f"Line {line} has more cells than the header has names. Name every column. "
                "If commas mark decimals, part the cells by semicolons."
            )
        if has_quotes and any(c.partition("\n")[2].count(separator) >= needed - 1 for c in cells):
            raise ValueError(f"Line {line} opens a quotation that runs into other rows. Close it.")
        lines.append(line)
        body.append(cells[:needed])
    if not body:
        raise ValueError("The table has a header and no rows. Add one row for each example.")
    return Cells(names[:needed], lines, list(zip(*body, strict=True)), separator)
