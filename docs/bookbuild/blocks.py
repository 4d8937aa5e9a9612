"""Each numbered block becomes HTML, with Markdown left inside it."""

from collections.abc import Callable
from html import escape

from bookbuild import computed, snippets
from bookbuild.exercises import exercise
from bookbuild.held import hold
from bookbuild.source import Block, BookError, outline


def label(block: Block) -> str:
    return f'<a class="label" href="#{block.anchor}">{outline()[block.anchor].label}</a>'


def equation(block: Block, page: str) -> str:
    formula, fence, code = block.body.partition("```")
    number = outline()[block.anchor].number
    link = f'<a class="number" href="#{block.anchor}" aria-label="Equation {number}">({number})</a>'
    side = f'<div class="formula" markdown>\n\n{formula}\n\n{hold(link, tag="div")}\n\n</div>'
    if not fence:
        return f'<div class="equation" id="{block.anchor}" markdown>\n\n{side}\n\n</div>'
    snippet = snippets.origin(block.body)
    if not snippet:
        raise BookError(f"the code of {block.name} must be a snippet, and never pasted")
    source = f"{snippet.file}:{snippet.first}-{snippet.last}"
    return (
        f'<div class="pair" id="{block.anchor}" data-source="{source}" markdown>\n\n'
        f"{side}\n\n{fence}{code}\n\n</div>"
    )


def figure(block: Block, page: str) -> str:
    panels, description = computed.figure(page, block.name)
    art = (
        f'<div class="panels" role="img" aria-label="{escape(description)}">{"".join(panels)}</div>'
    )
    return (
        f'<figure id="{block.anchor}" markdown>\n\n{hold(art, tag="div")}\n\n'
        f'<figcaption markdown="span">{label(block)} {block.body}</figcaption>\n\n</figure>'
    )


def table(block: Block, page: str) -> str:
    caption, _, rows = block.body.partition("\n\n")
    return (
        f'<div class="table" id="{block.anchor}" markdown>\n\n'
        f'<p class="caption" markdown>{label(block)} {caption}</p>\n\n{rows}\n\n</div>'
    )


def program(block: Block, page: str) -> str:
    return f'<div class="program" id="{block.anchor}" markdown>\n\n{block.body}\n\n</div>'


LAYOUTS: dict[str, Callable[[Block, str], str]] = {
    "equation": equation,
    "figure": figure,
    "table": table,
    "exercise": exercise,
    "program": program,
}
