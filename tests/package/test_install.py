"""The package installs by itself."""

import json
import subprocess
import sys

import pytest

from bookbuild.source import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_runs_alone_and_brings_no_site_tool(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "uv", "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(
        sys.executable,
        "-m",
        "uv",
        "pip",
        "install",
        "--python",
        python,
        *tmp_path.glob("*.whl"),
        cwd=tmp_path,
    )
    out = run(tmp_path / "env/bin/neuralmath", "fruit", "--epochs", "10", "--json", cwd=tmp_path)
    assert json.loads(out)["loss"] == pytest.approx(0.08078193499247653)
    tools = "['bookbuild', 'figures', 'mkdocs', 'deno', 'pytest']"
    found = f"from importlib.util import find_spec; print(any(map(find_spec, {tools})))"
    assert run(python, "-c", found, cwd=tmp_path).strip() == "False"
