"""A teacher's kit as PDFs. The PDF library is loaded only when one is made."""

from cardgames.printing.order import MOST_VERSIONS, PAPERS, VERSIONS, Order
from cardgames.printing.papers import Paper, misprints, papers_for

__all__ = ["MOST_VERSIONS", "PAPERS", "VERSIONS", "Order", "Paper", "misprints", "papers_for"]
