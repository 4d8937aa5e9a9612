"""Code on the page: snippets with their true line numbers, and examples with their output."""

from html import escape

from pygments.lexers.python import PythonLexer
from pygments.token import Token

from bookbuild.addresses import source_link
from bookbuild.examples import Example
from bookbuild.snippets import Snippet

# The editor in the browser uses the same class names, so one style sheet serves both.
CLASSES = {
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Comment: "comment",
    Token.String.Doc: "comment",
    Token.String: "string",
    Token.Number: "number",
    Token.Name.Function: "function",
}


def highlight(code: str, first: int | None = None) -> str:
    html = ""
    for token, text in PythonLexer(ensurenl=False).get_tokens(code):
        name = next((CLASSES[kind] for kind in reversed(token.split()) if kind in CLASSES), "")
        start, end = (f'<span class="token {name}">', "</span>") if name else ("", "")
        html += "\n".join(start + escape(part) + end for part in text.split("\n"))
    lines = [
        f'<span class="line"{f" data-line={first + i}" if first else ""}>{line}\n</span>'
        for i, line in enumerate(html.split("\n"))
    ]
    return f'<pre class="code"><code>{"".join(lines)}</code></pre>'


def bar(title: str) -> str:
    return f'<header class="bar" data-search-exclude>{title}</header>'


def listing(snippet: Snippet, code: str, page: str) -> str:
    link = source_link(snippet.file, snippet.first, snippet.last, page)
    title = f'<a href="{escape(link)}">{snippet.file}</a>'
    return f'<div class="listing">{bar(title)}{highlight(code, snippet.first)}</div>'


def plain(code: str, output: str = "") -> str:
    printed = f"<samp>{escape(output)}</samp>" if output else ""
    return f'<div class="listing">{highlight(code) if code else ""}{printed}</div>'


def cell(example: Example) -> str:
    return (
        f'<div class="cell" id="example-{example.name}">{bar("<span>Example</span>")}'
        f"{highlight(example.code)}<output>{escape(example.output)}</output></div>"
    )
