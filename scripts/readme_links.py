"""Write this copy's Binder badge and site link into the README: `make links`."""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from cardgames.core.errors import InputError
from cardgames.features.online.repository import Repository

README = Path(__file__).parents[1] / "README.md"
LINKS = re.compile(r"(?s)(<!-- links: .*?-->\n).*?(<!-- end of links -->)")
# Any form of address that git takes. A name and password before the @ are never repeated.
REMOTE = re.compile(
    r"(?i)(?P<url>[a-z+]+://)?(?:[^/]*@)?(?P<host>[^:/]*)(?(url)(?::\d+)?/|:)(?P<path>.*)"
)


class NoLinksError(Exception):
    """The links cannot be written, for the reason given."""


def github_path(folder: Path, remote: str) -> str:
    """The remote's `owner/name`, with its capitals, which matter in a site's address."""
    command = ["git", "remote", "get-url", "--", remote]
    try:
        asked = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise NoLinksError("git is not installed.") from None
    if asked.returncode:
        raise NoLinksError(f"This copy has no git remote called “{remote}”. Push it to GitHub.")
    address = REMOTE.match(asked.stdout.strip())
    if not address or address["host"].lower() not in ("github.com", "ssh.github.com"):
        raise NoLinksError(f"The remote “{remote}” is not on github.com.")
    return address["path"].strip("/").removesuffix(".git")


def pages_address(path: str) -> str:
    owner, name = path.split("/")[:2]
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def links(path: str, site: str | None) -> str:
    launch = f"{Repository.read(path).launch}?urlpath="
    tutor = launch + quote("voila/render/lessons/index.ipynb", safe="")
    essays = launch + quote("lab/tree/lessons/explore/1-luck.ipynb", safe="")
    return (
        f"**[Open the tutor in your browser]({site or pages_address(path)})** ·\n"
        f"[![Open the tutor on Binder](https://mybinder.org/badge_logo.svg)]({tutor}) ·\n"
        f"[Run the essays on Binder]({essays})\n"
    )


def write_links(readme: Path, remote: str = "origin", site: str | None = None) -> str:
    """Replace whatever stands between the README's two marks, and return the new lines."""
    if site and not re.fullmatch(r"https?://[^\s()<>]+", site):
        raise NoLinksError("--site needs a whole address, such as https://example.org/cards/.")
    text = readme.read_text("utf-8")
    if not LINKS.search(text):
        raise NoLinksError("The README has lost the comments that mark the place for its links.")
    lines = links(github_path(readme.parent, remote), site)
    marked = LINKS.sub(lambda marks: marks[1] + lines + marks[2], text, count=1)
    readme.write_text(marked, encoding="utf-8", newline="\n")
    return lines


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--remote", default="origin", help="the git remote to read (origin)")
    parser.add_argument("--site", help="the site's address, if it is not on GitHub Pages")
    given = parser.parse_args()
    try:
        print(write_links(README, given.remote, given.site))
    except (NoLinksError, InputError) as error:
        sys.exit(f"The README was not changed. {error}")
    print("These are now in README.md. The site's link works once the site has been published.")
