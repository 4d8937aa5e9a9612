"""An example is a named `pycon` fence. The tests run it, and the page shows it without prompts."""

import doctest
import re
from dataclasses import dataclass
from functools import cache

from bookbuild.excerpts.prelude import prelude
from bookbuild.source import FENCE, BookError


@dataclass
class Example:
    name: str
    setup: str
    code: str
    output: str


@cache
def examples(markdown: str) -> list[Example]:
    found: list[Example] = []
    earlier: list[str] = []
    for fence in FENCE.finditer(markdown):
        if fence["language"] != "pycon":
            continue
        name = re.fullmatch(r" name=([a-z0-9-]+)", fence["header"])
        if not name or name[1] in [example.name for example in found]:
            raise BookError("each example needs a name of its own: ```pycon name=like-this")
        steps = doctest.DocTestParser().get_examples(fence["code"])
        own = [step.source for step in steps]
        output = "".join(step.want for step in steps).replace("<BLANKLINE>", "").rstrip()
        found.append(Example(name[1], prelude(earlier, own), "".join(own).strip(), output))
        earlier += own
    return found
