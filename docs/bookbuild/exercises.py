"""An exercise: its question, its hint and its solution."""

import re

from bookbuild.source import Block, BookError, Stash, outline

PART = re.compile(r"^//// (hint|solution)\n(.*?)^////$", re.M | re.S)
OPTIONS = {"kind", "answer", "tolerance", "mistakes", "choices", "write", "cases", "then"}


def parts(block: Block) -> tuple[str, str, str]:
    """Return the question, the hint and the solution."""
    found = dict(PART.findall(block.body))
    if len(found) != 2:
        raise BookError(f"the exercise {block.name} needs a hint and a solution")
    if unknown := set(block.options) - OPTIONS:
        raise BookError(f"the exercise {block.name} has unknown options: {sorted(unknown)}")
    return PART.sub("", block.body).strip(), found["hint"], found["solution"]


def answer_area(block: Block) -> str:
    if "choices" in block.options:
        return "\n".join(f"- {choice}" for choice in block.options["choices"])
    if "write" in block.options:
        return f"```python\ndef {block.options['write']}:\n    return ...\n```"
    return ""


def exercise(block: Block, page: str, stash: Stash) -> str:
    question, hint, solution = parts(block)
    label = f'<a href="#{block.anchor}">{outline()[block.anchor].label}</a>'
    return "\n\n".join(
        [
            f'<div class="exercise" id="{block.anchor}" markdown>',
            f'<p class="label">{label} <span>{block.options.get("kind", "")}</span></p>',
            question,
            answer_area(block),
            f"<details markdown><summary>Hint</summary>\n\n{hint}\n\n</details>",
            f"<details markdown><summary>Solution</summary>\n\n{solution}\n\n</details>",
            "</div>",
        ]
    )
