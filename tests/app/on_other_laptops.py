"""`make wheels-test`: the starters need no compiler. It asks the package index, so it is apart.

uv can resolve for another system, with that system's own dependencies, which pip cannot.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LAPTOPS = {
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon": "aarch64-apple-darwin",
    "Windows x64": "x86_64-pc-windows-msvc",
    "ARM Windows": "aarch64-pc-windows-msvc",
}


@pytest.mark.parametrize("python", ["oldest", "3.14"])
@pytest.mark.parametrize("laptop", LAPTOPS)
def test_every_dependency_has_a_wheel(laptop, python):
    if python == "oldest":  # PyYAML has no wheel for 3.11 on ARM Windows, and the starter says so.
        python = "3.12" if laptop == "ARM Windows" else "3.11"
    command = [sys.executable, "-m", "uv", "pip", "compile", ROOT / "pyproject.toml"]
    target = [f"--python-platform={LAPTOPS[laptop]}", f"--python-version={python}"]
    resolved = subprocess.run(
        [*command, *target, "--only-binary=:all:", "--no-python-downloads"],
        env={"UV_SYSTEM_CERTS": "1", **os.environ},
        capture_output=True,
        text=True,
        check=False,
    )
    assert resolved.returncode == 0, resolved.stderr
    assert "\nvoila==" in resolved.stdout
    assert "\nmatplotlib==" in resolved.stdout


@pytest.mark.parametrize("starter", ["start-mac.command", "start-windows.bat"])
def test_the_starters_install_wheels_only(starter):
    assert "--only-binary=:all:" in (ROOT / starter).read_text("utf-8")
