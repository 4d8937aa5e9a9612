"""The site as one archive, served as a classroom would serve it."""

import re
import subprocess
import sys
from zipfile import ZipFile

from playwright.sync_api import expect


def test_run_and_a_lab_from_the_archive(browser, site, tmp_path):
    ZipFile(site / "neuralmath-site.zip").extractall(tmp_path)
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(command, cwd=tmp_path / "neuralmath", **options) as server:
        try:
            address = re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
            with browser.new_context() as context:
                asked = []
                context.on("request", lambda request: asked.append(request.url))
                page = context.new_page()
                page.goto(address + "teaching/")
                assert "neuralmath-site.zip" not in page.content()
                page.goto(address + "chapters/02-straight-line/")
                cell = page.locator("#example-score-a-fruit")
                cell.get_by_role("button", name="Run").click()
                expect(cell.locator("output")).to_have_text("1.6", timeout=60_000)
                page.get_by_label("Multiply all three by").fill("-1")
                expect(page.locator("#lab-line .words")).to_contain_text(" 0 of 24")
                assert all(url.startswith(address) for url in asked)
        finally:
            server.terminate()
