"""The notation table, from which the notation page is printed."""

from typing import NamedTuple

import yaml

from bookbuild.source import DOCS

TABLE = DOCS / "reference/notation.yml"


class Symbol(NamedTuple):
    group: str
    latex: str
    code: str
    meaning: str
    in_sources: str = ""


def symbols() -> list[Symbol]:
    table = yaml.load(TABLE.read_text(encoding="utf-8"), yaml.BaseLoader)
    return [Symbol(group, latex, *row) for group in table for latex, row in table[group].items()]
