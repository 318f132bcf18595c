"""The standard output, which on Windows may be a file in an alphabet with no ♥."""

import io
import sys


def forgive_missing_letters() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
