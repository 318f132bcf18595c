"""`python -m cardgames`, for when the `cardgames` script is not on PATH."""

import sys

from cardgames.app.cli import main

if __name__ == "__main__":
    sys.exit(main())
