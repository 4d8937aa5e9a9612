"""A downloaded notebook runs where there is only NumPy, matplotlib and Jupyter."""

import json
import subprocess
import sys

from bookbuild.source import DOCS


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_each_notebook_in_a_new_environment(site, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")
    uv, python = [sys.executable, "-m", "uv"], tmp_path / ".venv/bin/python"
    run(*uv, "venv", "--python", sys.executable, folder=tmp_path)
    tools = ["numpy", "matplotlib", "nbclient", "ipykernel"]
    run(*uv, "pip", "install", "--python", python, *tools, folder=tmp_path)
    before = run(*uv, "pip", "freeze", "--python", python, folder=tmp_path)
    notebooks = list(site.rglob("*.ipynb"))
    assert len(notebooks) == len(list(DOCS.glob("notebooks/*.py"))) >= 3
    for notebook in notebooks:
        copy = tmp_path / notebook.name
        copy.write_bytes(notebook.read_bytes())
        run(python.with_name("jupyter-execute"), "--inplace", copy, folder=tmp_path)
        outputs = [
            o for cell in json.loads(copy.read_text())["cells"] for o in cell.get("outputs", [])
        ]
        assert any("image/png" in output.get("data", {}) for output in outputs)
    assert run(*uv, "pip", "freeze", "--python", python, folder=tmp_path) == before
