"""Running other programs from a test."""

import subprocess
import sys

UV = [sys.executable, "-m", "uv"]


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    return done


def new_environment(folder, *packages):
    """Return the Python of an environment that has these packages, and no others."""
    python = folder / ".venv/bin/python"
    run(*UV, "venv", "--python", sys.executable, folder=folder)
    run(*UV, "pip", "install", "--python", python, *packages, folder=folder)
    return python
