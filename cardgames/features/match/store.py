"""Where the match in hand lives: on this page alone, or among the browser's saved matches."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from cardgames.core.chance import read_seed
from cardgames.core.coaching import LEVELS
from cardgames.core.errors import ImpossibleError, InputError
from cardgames.core.house import HouseRules
from cardgames.core.speech import Message
from cardgames.features.match.deal_link import DealLink
from cardgames.features.match.recording import record_ending
from cardgames.features.match.seated_match import PERSON, SeatedMatch
from cardgames.features.match.shelf import MatchShelf, ShelfEntry
from cardgames.ui.game.taught import TaughtGame
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words

MOST_MATCHES = 40


class MatchStore:
    """Holds the match in hand. This base keeps it only for as long as the page lasts."""

    menu_label = words("match-menu")
    following = False
    """The last move was made in another tab, which is then the one to move the computers."""

    def __init__(self, seated: SeatedMatch, names: Mapping[int, str] | None = None) -> None:
        self.seated = seated
        self.names = dict(names or {})
        """The seats that do not go by their animal."""
        self.hands: dict[str, str] = {}
        """How each person has arranged their hand, by seat."""

    @property
    def path(self) -> tuple[str, ...]:
        """What an address says after the game's name, to come back to this match."""
        return ()

    def opening_label(self) -> Message:
        """The menu's name before the first move."""
        return self.menu_label

    def keep(self, seated: SeatedMatch) -> None:
        self.seated = seated

    def helped(self) -> None:
        """Note that the person had help in the round that is being played."""
        seated = self.seated
        if not seated.is_helped:
            self.keep(replace(seated, helped=(*seated.helped, seated.match.round)))

    def stay(self) -> bool:
        """Whether to keep showing this match, now that another tab has changed the settings."""
        return False

    def catch_up(self) -> bool:
        """Follow what was played elsewhere. True if that changed anything."""
        return False

    def start(self, seats: Sequence[str], sides: int) -> None:
        self.hands = {}
        self.keep(self.seated.afresh(seats, sides, read_seed(None)))


class CurrentMatch(MatchStore):
    """One of the browser's saved matches. Call one of the `open_` methods to choose which."""

    def __init__(self, taught: TaughtGame, learner: Learner) -> None:
        self._taught, self._learner = taught, learner
        self.follow_settings()
        self.shelf = MatchShelf(taught, learner)
        self.name: str | None = None
        self.names, self.hands = {}, {}
        self.resumed = False
        self._revision = 0
        self._saved: ShelfEntry | None = None

    def follow_settings(self) -> None:
        self._in_force = self._learner.settings.rules_for(self._taught.game)

    def stay(self) -> bool:
        """Only an ordinary deal in which the learner has made no move gives way to other rules."""
        begun = self.seated.has_my_move or bool(self.seated.challenge)
        if begun:
            self.follow_settings()
        return begun

    @property
    def path(self) -> tuple[str, ...]:
        """Once the learner has chosen other rules, the address asks for a match under those."""
        same_rules = self._learner.settings.rules_for(self._taught.game) == self._in_force
        return (self.shelf.id_of(self.name),) if self.name and same_rules else ()

    def opening_label(self) -> Message:
        """With other matches on the shelf, notices point to the menu by its usual name."""
        others = (each for each in self.shelf.entries() if each.name != self.name)
        kept = any(each.stage != "dealt" for each in others)
        return self.menu_label if kept or self.seated.challenge else words("choose-players")

    def open_saved(self, match_id: str) -> None:
        """The match that an address names or, if this browser does not hold it, the latest."""
        if not self._load_first(lambda each: self.shelf.id_of(each.name) == match_id):
            self.open_latest()

    def open_latest(self, rules: HouseRules | None = None, level: str | None = None) -> None:
        """Under these rules or those in force. With a `level`, an unfinished match against it."""
        chosen, seed = rules or self._in_force, self._learner.seed

        def fits(each: ShelfEntry) -> bool:
            if each.rules != chosen or seed not in (None, each.seed):
                return False
            if level:
                return {*each.seats[1:]} == {level} and each.stage != "over" and not each.challenge
            return not (each.challenge and each.stage == "over")

        def deal(last: ShelfEntry) -> SeatedMatch:
            """With the same players as last time, if these rules can seat them."""
            table = len(last.seats), last.sides
            # Four seats that the last rules insisted on were not the learner's choice.
            was_chosen = last.rules is None or last.rules == chosen or len(last.rules.tables) > 1
            keeps_table = was_chosen and table in chosen.tables and not level
            players, sides = table if keeps_table else chosen.tables[0]
            seats = seats_for(players, [level] * players if level else last.seats)
            return SeatedMatch.new(self._taught, chosen, seats, sides, self._learner.fresh_seed())

        self._open(fits, deal)

    def open_deal(self, link: DealLink) -> None:
        """A link that was opened before leads back to the match that it started."""
        wanted = (self._in_force, link, "")

        def deal(last: ShelfEntry) -> SeatedMatch:
            levels = [player for player in last.seats if player != PERSON][:1]
            seats = seats_for(link.players, levels * link.players)
            return SeatedMatch.new(
                self._taught, self._in_force, seats, link.sides, link.seed, link.dealer
            )

        self._open(lambda each: (each.rules, each.deal, each.challenge) == wanted, deal)
        self._learner.seed = None

    def open_challenge(self, seated: SeatedMatch) -> None:
        self._open(lambda each: each.challenge == seated.challenge, lambda last: seated)
        self._learner.seed = None

    def _open(
        self, fits: Callable[[ShelfEntry], bool], deal: Callable[[ShelfEntry], SeatedMatch]
    ) -> None:
        """The latest match that fits, or else a new one."""
        entries, full = self.shelf.entries(), self._is_full()
        last = entries[0] if entries else ShelfEntry("")
        if not self._load_first(lambda each: fits(each) and not (full and each.stage == "dealt")):
            new = replace(deal(last), pace=last.pace, warnings=last.warnings)
            if full and self._load_first(lambda each: each.stage != "dealt"):
                self._learner.tell(words("match-shelf-full-instead", limit=MOST_MATCHES))
                return
            self.seated = new
        if self.name != last.name:
            self._save()
            if last.fault:
                self._learner.tell(words("match-kept", cause=last.fault))
            elif last.name and last.stage == "playing":
                self._learner.tell(words("earlier-match-kept"))

    def _load_first(self, fits: Callable[[ShelfEntry], bool]) -> bool:
        for entry in filter(fits, self.shelf.entries()):
            try:
                self.seated, self.hands = self.shelf.load(entry.name)
            except InputError as error:
                self._learner.tell(words("match-kept", cause=error.message))
            else:
                self.name, self._revision, self.resumed = entry.name, entry.revision, True
                self._saved = entry
                return True
        return False

    def _is_full(self) -> bool:
        return sum(each.stage != "dealt" for each in self.shelf.entries()) >= MOST_MATCHES

    def _check_room(self) -> None:
        if self._is_full():
            raise ImpossibleError(words("match-shelf-full", limit=MOST_MATCHES))

    def keep(self, seated: SeatedMatch) -> None:
        """A change to a state that another tab has since moved on from is dropped."""
        stored = self.shelf.entry(self.name)
        if stored and stored.revision > self._revision:
            return
        if len(seated.match.played) > len(self.seated.match.played):
            record_ending(self._learner, seated)
        self._revision += seated != self.seated
        self.seated, self.following = seated, False
        self._save()

    def _save(self) -> None:
        try:
            self.name = self.shelf.save(self.name, self.seated, self.hands, self._revision)
        except InputError as error:
            self._learner.tell(error.message)
            stored = self.shelf.entry(self.name)
            self._revision = stored.revision if stored else 0
        self._saved = self.shelf.entry(self.name)

    def catch_up(self) -> bool:
        """Follow another tab that is on this same match, unless it wrote an older state."""
        stored, before = self.shelf.entry(self.name), self.seated
        if stored is None or stored == self._saved or stored.fault:
            return False
        if stored.revision < self._revision:
            self._save()
            return False
        self._saved = stored  # If it cannot be played through, that is said only once.
        self._load_first(lambda each: each.name == self.name)
        moved = self.seated.match.played != before.match.played
        self.following |= moved
        return moved or self.seated.seats != before.seats

    def _switch_to(self, seated: SeatedMatch, name: str | None, hands: dict[str, str]) -> None:
        if self.seated.is_under_way:
            self._learner.tell(words("earlier-match-kept"))
        elif self.name and not self.seated.has_my_move:
            self.shelf.delete(self.name)
        stored = self.shelf.entry(name)
        self._learner.seed, self._revision = None, stored.revision if stored else 0
        self.seated, self.name, self.hands, self.following = seated, name, hands, False
        self._save()

    def start(self, seats: Sequence[str], sides: int) -> None:
        self._check_room()
        self._switch_to(self.seated.afresh(seats, sides, read_seed(None)), None, {})

    def open_file(self, text: str) -> None:
        self._check_room()
        self._switch_to(SeatedMatch.read(self._taught, text), None, {})

    def resume(self, name: str) -> None:
        seated, hands = self.shelf.load(name)
        self._switch_to(seated, name, hands)


def seats_for(players: int, before: Sequence[str]) -> tuple[str, ...]:
    """You, then whoever sat in each seat before, then easy opponents."""
    return (PERSON, *before[1:], *[LEVELS[0]] * players)[:players]
