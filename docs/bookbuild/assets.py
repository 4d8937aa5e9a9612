"""The files that the site publishes besides its pages. None of them is committed."""

import re
from collections.abc import Iterator
from pathlib import Path

from bookbuild import web
from bookbuild.addresses import source_copy
from bookbuild.source import DOCS, ROOT

Asset = tuple[str, str | bytes | Path]
FACES = {
    "source-serif-4": ["400-normal", "400-italic", "600-normal"],
    "source-code-pro": ["400-normal"],
}


def styles() -> Iterator[Asset]:
    """One style sheet, KaTeX's and then ours, and the fonts that it names."""
    katex = web.package("katex") / "dist"
    sheets = [katex / "katex-swap.min.css", *sorted(DOCS.glob("assets/styles/*.css"))]
    css = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    yield "assets/book.css", re.sub(r',url\([^)]*\) format\("(woff|truetype)"\)', "", css)
    fonts = list(katex.glob("fonts/*.woff2"))
    yield "assets/fonts/katex-license.txt", katex.parent / "LICENSE"
    for family, cuts in FACES.items():
        folder = web.package(f"@fontsource/{family}")
        fonts += [folder / f"files/{family}-latin-{cut}.woff2" for cut in cuts]
        yield f"assets/fonts/{family}-license.txt", folder / "LICENSE"
    for font in fonts:
        yield f"assets/fonts/{font.name}", font


def sources() -> Iterator[Asset]:
    for path in [*ROOT.glob("neuralmath/**/*.py"), *DOCS.glob("programs/*.py")]:
        yield source_copy(path.relative_to(ROOT).as_posix()), path


def assets() -> Iterator[Asset]:
    yield from styles()
    yield from sources()
