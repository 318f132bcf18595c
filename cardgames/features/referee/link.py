"""A question as a path: `referee/scopa/take/card.7c/table.7d-4s-3b/v1`.

The version comes last, so that a link cut short is never taken for a smaller question.
"""

import re
from base64 import b64decode, urlsafe_b64encode
from dataclasses import replace

from cardgames.core.disputes import Case, Fact, Groups, SomeCards
from cardgames.core.errors import UnreadableError, quoted
from cardgames.core.house import HouseRules
from cardgames.core.notation import read_choice
from cardgames.features.pad.links import FOR_PAD
from cardgames.features.referee.form import RefereeForm, checked_size
from cardgames.games import GAMES
from cardgames.ui.address import Address
from cardgames.ui.houses import rules_in_link
from cardgames.ui.learner import Learner
from cardgames.ui.speech import words

VERSION = 2  # It added `lent`. A link without that part is still written as version 1.
LONGEST_LINK = 6000
LONGEST_KEPT_TEXT = 800  # Bytes of one box that the address keeps across a reload.
_NO_CARDS, _TYPING = "none", "typing"


def path_of(form: RefereeForm) -> tuple[str, ...]:
    """The question as it stands, with the open step and what was typed."""
    more = [f"at.{form.editing.id}"] if form.editing else []
    if form.typing or (form.edited and not form.editing):
        more = [f"at.{_TYPING}"]
    more += [FOR_PAD] * form.for_pad
    for name, text in form.typed.items():
        if len(raw := text.encode(errors="replace")) <= LONGEST_KEPT_TEXT:
            more.append(f"typed-{name}.{urlsafe_b64encode(raw).decode().rstrip('=')}")
    return _path(form, form.given, more)


def shared_address(form: RefereeForm, case: Case, rules: HouseRules, learner: Learner) -> str:
    """The cards, facts and rules of an answer, and nothing that was typed."""
    return str(Address(_path(form, case, []), rules_in_link(learner, form.game, rules)))


def _path(form: RefereeForm, case: Case, more: list[str]) -> tuple[str, ...]:
    parts = []
    for name in (detail.id for detail in form.dispute.details):
        if name in case.facts:
            parts.append(f"{name}.{case.facts[name]}")
        elif name in case.groups:
            groups = ("-".join(card.code for card in group) for group in case.groups[name])
            parts.append(f"{name}.{'_'.join(groups) or _NO_CARDS}")
    if case.stand_ins:
        parts.append(f"jokers.{'-'.join(card.code for card in case.stand_ins)}")
    if case.lent:
        parts.append(f"lent.{'-'.join(card.code for card in case.lent)}")
    data = [*parts, *more, f"v{VERSION if case.lent else 1}"] if parts or more else []
    return ("referee", form.game.name, form.dispute.id, *data)


def read_path(game_name: str, question: str, *parts: str) -> RefereeForm:
    if (length := sum(map(len, parts))) > LONGEST_LINK:
        raise UnreadableError(words("referee-link-long", length=length, limit=LONGEST_LINK))
    if parts:
        _check_version(parts[-1])
    taught = GAMES.named(game_name)
    dispute = next((each for each in taught.disputes if each.id == question.lower()), None)
    if dispute is None:
        raise UnreadableError(words("referee-link-question", typed=quoted(question)))
    form, seen = RefereeForm(taught.game, dispute), set()
    for part in parts[:-1]:
        name, _, value = part.partition(".")
        if name in seen or not _read_part(form, name, value):
            raise UnreadableError(words("referee-link-part", typed=quoted(part)))
        seen.add(name)
    dealt = (each.id for each in dispute.details if isinstance(each, SomeCards) and not each.among)
    form.game.deck.read_together(form.given.cards(name) for name in dealt)
    return form


def _check_version(last: str) -> None:
    if not re.fullmatch(r"v[1-9][0-9]{0,5}", last):
        raise UnreadableError(words("referee-link-cut"))
    if int(last[1:]) > VERSION:
        raise UnreadableError(words("referee-link-newer", version=last[1:]))


def _read_part(form: RefereeForm, name: str, value: str) -> bool:
    details = {detail.id: detail for detail in form.dispute.details}
    if name == "at":
        form.edit(details.get(value), typing=value == _TYPING and bool(form.boxes))
        return form.typing or value in details
    if f"{name}.{value}" == FOR_PAD:
        form.for_pad = True
        return True
    if name == "jokers":
        # It follows the cards whose jokers it names.
        named = tuple(form.game.deck.read_one(code) for code in value.split("-"))
        held = (form.given.cards(box.id) for box in form.boxes if box.loose_jokers)
        jokers = sum(card.is_joker for cards in held for card in cards)
        form.given = replace(form.given, stand_ins=named)
        return len(named) <= jokers and not any(card.is_joker for card in named)
    if name == "lent":
        lent = tuple(form.game.deck.read_one(code) for code in value.split("-"))
        form.take(replace(form.given, lent=lent))
        return form.given.lent == lent and form.dispute.ranks_alone is not None
    detail = details.get(name.removeprefix("typed-"))
    if isinstance(detail, Fact) and name == detail.id:
        choice = read_choice(value, name, list(detail.choices))
        form.given = form.given.with_fact(name, choice)
    elif not isinstance(detail, SomeCards):
        return False
    elif name != detail.id:
        try:
            form.typed[detail.id] = b64decode(
                value + "=" * (-len(value) % 4), "-_", validate=True
            ).decode()
        except ValueError:
            return False
    elif re.fullmatch(r"[A-Za-z0-9]+([-_][A-Za-z0-9]+)*", value):
        form.given = form.given.with_cards(name, checked_size(detail, _groups(form, value)))
    else:
        return False
    return True


def _groups(form: RefereeForm, value: str) -> Groups:
    if value == _NO_CARDS:
        return ()
    return tuple(form.game.deck.read_together(value.replace("-", " ").split("_")))
