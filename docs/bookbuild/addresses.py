"""Links that depend on where the book is published. The environment says where that is."""

import os
import posixpath
import tomllib
from functools import cache

from bookbuild.source import ROOT


def repository() -> str:
    return os.environ.get("REPO_URL", "").rstrip("/")


def relative(target: str, page: str) -> str:
    """The way from a page to a file of the site, as the browser needs it."""
    return posixpath.relpath(target, page.removesuffix(".md").removesuffix("index") or ".")


def download(file: str) -> str:
    return f"downloads/{posixpath.basename(file)}"


@cache
def wheel() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return download(f"neuralmath-{project['version']}-py3-none-any.whl")


def source_copy(file: str) -> str:
    return f"source/{file}.txt"  # A browser shows .txt, where it would download .py.


def source_link(file: str, first: int, last: int, page: str) -> str:
    if not repository():
        return relative(source_copy(file), page)
    commit = os.environ.get("GITHUB_SHA", "main")
    return f"{repository()}/blob/{commit}/{file}#L{first}-L{last}"
