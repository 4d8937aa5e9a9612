"""mkdocs-jupyter runs the notebooks. This module gives them the book's look, and a download."""

import re
from collections.abc import Iterator

import jupytext
from bs4 import BeautifulSoup

from bookbuild import listings, mathematics
from bookbuild.held import hold
from bookbuild.source import DOCS, BookError


def downloads() -> Iterator[tuple[str, str]]:
    for path in DOCS.glob("notebooks/*.py"):
        notebook = jupytext.read(path)
        for i, cell in enumerate(notebook.cells):
            cell.id = f"cell-{i}"  # Random ids would make each build differ.
        yield f"notebooks/{path.stem}/{path.stem}.ipynb", jupytext.writes(notebook, fmt="ipynb")


def restyle(html: str, name: str) -> str:
    """Keep the text, code and output, and drop JupyterLab's markup, styles and scripts."""
    soup = BeautifulSoup(html[html.index('<div class="jupyter-wrapper"') :], "html.parser")
    for link in soup.select(".anchor-link"):
        link.decompose()
    parts = []
    for cell in soup.select(".jp-MarkdownCell, .jp-CodeCell > .jp-CodeCell"):
        if prose := cell.select_one(".jp-RenderedMarkdown"):
            parts.append(mathematics.typeset(prose.decode_contents()))
            continue
        code = "".join(pre.get_text() for pre in cell.select(".jp-InputArea pre")).strip()
        printed = "".join(pre.get_text() for pre in cell.select(".jp-OutputArea pre")).rstrip()
        parts.append(listings.plain(code, printed))
        for image in cell.select(".jp-OutputArea img"):
            title = re.search(r'set_title\("(.+)"\)', code)
            if not title:
                raise BookError("give each picture a title with set_title: it is also its alt text")
            image["alt"] = title[1]
            parts.append(hold(f'<figure class="plate">{image}</figure>', tag="div"))
    download = f'<p><a class="md-button" href="{name}.ipynb" download>Download the notebook</a></p>'
    return re.sub("</p>", f"</p>{download}", "\n".join(parts), count=1)
