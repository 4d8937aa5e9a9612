"""Links that depend on where the book is published. The environment says where that is."""

import os
import posixpath
import tomllib
from functools import cache

from bookbuild.source import ROOT


def repository() -> str:
    return os.environ.get("REPO_URL", "").rstrip("/")


def edition() -> str:
    """The name that mike is publishing this build under, if it is."""
    return os.environ.get("MIKE_DOCS_VERSION", "")


def frozen_edition() -> str:
    return "" if edition() == "latest" else edition()


def site() -> str:
    """The address of this edition's first page, or "" if it is not known."""
    root = os.environ.get("SITE_URL", "").rstrip("/")
    return root and posixpath.join(root, edition(), "")


def colab(file: str) -> str:
    """Colab opens notebooks from GitHub, where each edition's lie on the branch gh-pages."""
    name = repository().partition("https://github.com/")[2]
    start = "https://colab.research.google.com/github"
    return name and f"{start}/{name}/blob/gh-pages/{edition() or 'latest'}/{file}"


def folder(page: str) -> str:
    """The address of a page or notebook, from the site's root: a/b.md is at a/b/."""
    return posixpath.join(posixpath.splitext(page)[0].removesuffix("index"), "")


def relative(target: str, page: str) -> str:
    """The way from a page to a file of the site, as the browser needs it."""
    return posixpath.relpath(target, folder(page) or ".")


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
