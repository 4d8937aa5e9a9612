"""A downloaded notebook runs where there is only NumPy, matplotlib and Jupyter."""

import json

from commands import UV, new_environment, run

from bookbuild.source import DOCS


def test_each_notebook_in_a_new_environment(site, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND")
    python = new_environment(tmp_path, "numpy", "matplotlib", "nbclient", "ipykernel")
    before = run(*UV, "pip", "freeze", "--python", python, folder=tmp_path).stdout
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
    assert run(*UV, "pip", "freeze", "--python", python, folder=tmp_path).stdout == before
