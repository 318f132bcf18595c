"""How somebody else reaches this tutor, for the links and QR codes that are handed round."""

from dataclasses import dataclass

LONGEST_PAGE = 500


@dataclass(frozen=True)
class WayIn:
    page: str = ""
    """The tutor's address up to the `#`: the browser's own, or a class's join address."""

    def link(self, address: str) -> str:
        return f"{self.page}#{address}" if address else self.page
