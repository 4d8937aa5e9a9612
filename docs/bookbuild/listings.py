"""Code on the page: snippets with their true line numbers, and examples with their output."""

from collections.abc import Container
from html import escape

from pygments.lexers.python import PythonLexer
from pygments.token import Token

from bookbuild import addresses, copies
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
}
LEXER = PythonLexer(ensurenl=False)


def highlight(code: str, first: int | None = None, variables: Container[str] = ()) -> str:
    html = ""
    for token, text in LEXER.get_tokens(code):
        name = next((CLASSES[kind] for kind in reversed(token.split()) if kind in CLASSES), "")
        attributes = f' class="token {name}"' if name else ""
        if text in variables:
            attributes += f' data-var="{text}"'
        start, end = (f"<span{attributes}>", "</span>") if attributes else ("", "")
        html += "\n".join(start + escape(part) + end for part in text.split("\n"))
    lines = [
        f'<span class="line"{f" data-line={first + i}" if first else ""}>{line}\n</span>'
        for i, line in enumerate(html.split("\n"))
    ]
    return f'<pre class="code"><code>{"".join(lines)}</code></pre>'


def data(**values: str) -> str:
    return "".join(f' data-{name}="{escape(value)}"' for name, value in values.items())


def bar(title: str, *buttons: str) -> str:
    pressable = "".join(f'<button type="button" name="{b}">{b}</button>' for b in buttons)
    return f'<header class="bar" data-search-exclude>{title}{pressable}</header>'


def listing(snippet: Snippet, code: str, page: str, variables: Container[str] = ()) -> str:
    link = addresses.source_link(snippet.file, snippet.first, snippet.last, page)
    title = f'<a href="{escape(link)}">{snippet.file}</a>'
    if snippet.file.startswith("neuralmath/"):
        copy = data(setup=copies.function_setup(snippet))
    else:
        copy = data(whole=copies.program(snippet.file))
        download = addresses.relative(addresses.download(snippet.file), page)
        title += f'<a href="{download}" download>Download</a>'
    body = highlight(code, snippet.first, variables)
    return f'<div class="listing"{copy}>{bar(title, "Copy")}{body}</div>'


def plain(code: str, output: str = "") -> str:
    printed = f"<samp>{escape(output)}</samp>" if output else ""
    return f'<div class="listing">{highlight(code) if code else ""}{printed}</div>'


def install_note(code: str) -> str:
    """Only the browser knows where the site is being served, so it fills in {site}."""
    if "neuralmath" not in code:
        return ""
    return f"# First install the book's package:\n# pip install {{site}}{addresses.wheel()}\n"


def cell(example: Example) -> str:
    setup = install_note(example.setup + example.code) + example.setup
    return (
        f'<div class="cell" id="example-{example.name}"{data(setup=setup and setup + chr(10))}>'
        f"{bar('<span>Example</span>', 'Copy')}"
        f"{highlight(example.code)}<output>{escape(example.output)}</output></div>"
    )
