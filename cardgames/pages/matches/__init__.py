"""`#play/scopa`: a whole match. `#play/scopa/deal/...` starts one from a shared deal."""

from cardgames.core.errors import InputError
from cardgames.pages.library import Library
from cardgames.pages.matches.page import PlayPage
from cardgames.tutor.games import subject
from cardgames.tutor.learner import Learner
from cardgames.tutor.match.deal_link import DealLink
from cardgames.tutor.match.keeper import Keeper
from cardgames.tutor.session import Page
from cardgames.tutor.speech import words


def route(path: tuple[str, ...], library: Library, learner: Learner) -> Page | None:
    match [part.lower() for part in path]:
        case [name]:
            return PlayPage(Keeper(subject(name), learner), library, learner)
        case [name, "deal", link]:
            keeper = Keeper(subject(name), learner)
            try:
                keeper.open_deal(DealLink.read(link))
            except InputError as error:
                learner.tell(words("match-stays", cause=error.message))
            return PlayPage(keeper, library, learner)
    return None
