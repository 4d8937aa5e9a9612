"""Deno fetches the browser's packages by name, checks their hashes, and runs our scripts."""

import os
import subprocess
from functools import cache
from pathlib import Path

from deno import find_deno_bin

from bookbuild.source import ROOT, BookError


def deno(*arguments: str | Path, stdin: str = "") -> str:
    done = subprocess.run(
        [find_deno_bin(), *arguments],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
    )
    if done.returncode:
        raise BookError(f"deno {arguments[0]} failed:\n{done.stderr}")
    return done.stdout


@cache
def packages() -> Path:
    deno("install")
    return ROOT / "node_modules"


def package(name: str) -> Path:
    return packages() / name
