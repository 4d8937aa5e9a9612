"""From an exercise's options to what the page needs for checking an answer."""

from typing import Any

from bookbuild.source import FENCE, Block, BookError

# The least and the greatest number that earn a message, the message, and whether that is right.
Verdict = tuple[float, float, str, bool]


def verdicts(block: Block) -> list[Verdict]:
    """For a number. The first verdict whose range holds the reader's answer applies."""

    def read(text: str) -> tuple[float, int]:
        return float(text.replace("−", "-")), len(text.partition(".")[2])

    answer, decimals = read(block.options["answer"])
    slack = float(block.options.get("tolerance", 0.5 * 10**-decimals if decimals else 0)) + 1e-9
    found = [(answer - slack, answer + slack, "Right.", True)]
    for text, message in block.options.get("mistakes", {}).items():
        wrong, digits = read(text)
        near = max(slack, 0.5 * 10**-digits if digits >= 2 else 0)
        found.append((wrong - near, wrong + near, message, False))
    sign = "The size is right, but your sign is reversed."
    found.append((-answer - slack, -answer + slack, sign, False))
    if decimals:
        close = "That is close. Keep more digits along the way, and round only at the end."
        near = min(10 * slack, abs(answer) / 10)
        found.append((answer - near, answer + near, close, False))
    return [
        *found,
        (-1e308, answer, "That is too low. Redo it step by step, with the hint.", False),
        (answer, 1e308, "That is too high. Redo it step by step, with the hint.", False),
    ]


def solution_code(block: Block) -> str:
    solution = block.body.partition("//// solution")[2]
    for fence in FENCE.finditer(solution):
        if fence["language"] == "python":
            return fence["code"]
    raise BookError(f"the solution of {block.name} must show its function in a python fence")


def starter(block: Block) -> str:
    return f"def {block.options['write']}:\n    return ..."


def task(block: Block) -> dict[str, Any]:
    """For a function. A variant is an expression, or `old => new`: an edit of the solution."""

    def code(variant: str) -> str:
        old, is_edit, new = variant.partition(" => ")
        if not is_edit:
            return starter(block).replace("...", variant)
        if old not in solution_code(block):
            raise BookError(f"the solution of {block.name} does not hold {old}")
        return solution_code(block).replace(old, new)

    return {
        "name": block.options["write"].partition("(")[0],
        "answer": code(block.options["answer"]),
        "cases": block.options["cases"],
        "mistakes": [
            (code(wrong), why) for wrong, why in block.options.get("mistakes", {}).items()
        ],
    }
