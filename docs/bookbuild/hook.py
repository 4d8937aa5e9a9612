"""The wiring between MkDocs and the rest of bookbuild."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from bookbuild import assets, cache, computed, extension, held, notebooks, source
from bookbuild.equations import notation


def on_config(config: MkDocsConfig) -> None:
    computed.reload()
    source.outline.cache_clear()
    notation.table.cache_clear()
    # mkdocs-jupyter's cache does not know that a notebook depends on the package.
    folder = cache.CACHE / "notebooks" / cache.package_digest()
    config.plugins["mkdocs-jupyter"].config["cache_dir"] = str(folder)


def on_files(files: Files, config: MkDocsConfig) -> None:
    for address, content in [*assets.assets(), *notebooks.downloads()]:
        file = File.generated(config, address, content="", inclusion=InclusionLevel.NOT_IN_NAV)
        file.content_bytes = content.read_bytes() if isinstance(content, Path) else encode(content)
        files.append(file)


def encode(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def on_page_markdown(markdown: str, page: Page, **_: object) -> None:
    extension.current["page"] = page.file.src_uri


def on_page_content(html: str, page: Page, **_: object) -> str:
    is_notebook = page.file.src_uri.endswith(".py")
    return notebooks.restyle(html, page.file.name) if is_notebook else html


def on_post_page(output: str, **_: object) -> str:
    return held.release(output)


def on_build_error(error: Exception) -> None:
    if isinstance(error, source.BookError):  # An author needs the cause, and no traceback.
        raise Abort(f"{extension.current['page']}: {error}") from None
