import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from bookbuild.chromium import chromium, serve
from bookbuild.source import BookError

expect.set_options(timeout=30_000)  # No test is a race: a busy machine must pass too.


@pytest.fixture(scope="session")
def browser():
    with ExitStack() as stack:
        try:
            opened = stack.enter_context(chromium())
        except BookError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        yield opened


@pytest.fixture(scope="session")
def address(browser, site):
    with serve(site) as base:
        yield base


@pytest.fixture
def visit(browser, address):
    """Open a page as a new reader. Any script error, 404 or outside request fails the test."""
    contexts, faults = [], []

    def open_page(path, width=1440, before=None, provoked=None, **options):
        viewport = {"width": width, "height": 900}
        permissions = ["clipboard-read", "clipboard-write"]
        context = browser.new_context(viewport=viewport, permissions=permissions, **options)
        contexts.append(context)
        context.on("weberror", lambda e: e.error.message == provoked or faults.append(e.error))
        context.on("response", lambda r: r.ok or faults.append(f"{r.status} {r.url}"))
        ours = (address, "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(ours) or faults.append(r.url))
        page = context.new_page()
        if before:
            before(page)
        page.goto(address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
