"""`python -m cardgames`, which is how the starters and `make run` start the tutor."""

import os
import sys
from pathlib import Path

from cardgames.app.cli import main

if __name__ == "__main__":
    # An editable install is lost when its folder is moved, or when iCloud hides its .pth file.
    # This process found the package in its working folder, and its kernels must find it too.
    if ((folder := Path(__file__).parents[1]) / "pyproject.toml").exists():
        paths = (str(folder), os.environ.get("PYTHONPATH"))
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    sys.exit(main())
