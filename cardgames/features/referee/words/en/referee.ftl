## The list of questions

referee-questions = All the questions
referee-house = Our house rules
referee-pad = Score pad
referee-side = Side{"\u00a0"}{ $letter }

## Giving the cards

referee-deck = Cards to choose from
referee-tap-below = Tap the cards below. To take one out again, tap it here.
referee-tap-one = Tap the card below.
referee-remove = Take out: { $card }
referee-entered = { $label }: { $cards }.
referee-full = That is as many cards as can go here.
referee-group = Meld { $number }
referee-new-group = Next meld
referee-back = Back
referee-next = Next
referee-ask = Ask
referee-changed = You have changed the cards. Ask again when they are ready.
referee-type = Type
referee-tap = Tap the cards instead
referee-type-them = Type the cards
referee-type-like = In words or in short, as in “{ $long }” or “{ $short }”.
referee-type-ranks = Suits make no difference here, so “7 3 K” is enough.
referee-type-courts = “Picture” stands for any jack, queen or king, and is shown as one of them.
referee-type-best = For the best card of each suit, “7 7 6 A” is enough.
referee-type-groups = Put / between melds.
referee-boxes-lost = What you typed did not arrive whole. Please try again.
referee-needs-cards = “{ $label }” needs at least one card.
referee-too-many =
    “{ $label }” holds at most { $most ->
        [one] one card
       *[other] { $most } cards
    }, not { $count }.
referee-one-group = “{ $label }” is one group of cards, not { $count }.
present-so-far = So far: { $count }.

## The answer

referee-as-read = The cards as read
referee-change = Change: { $label }
referee-add = Add: { $label }
referee-not-given = Add it
referee-elsewhere = Other houses rule differently
referee-everywhere = No house rule that I know would change this answer.
referee-usually = The usual house rules all give this answer.
referee-other-games = In other games with these cards
referee-if-house = If in your house { $conditions }:
referee-if-house-as = If in your house { $conditions } ({ $presets }):
referee-under = { $presets }:
referee-more-houses = { $count } more
referee-rule =
    { $count ->
        [one] The rule
       *[other] The rules
    }
referee-share = Share this answer
referee-again = Other cards
referee-another = Another question

## Links that cannot be read

referee-bad-link = This link to the referee cannot be read. { $cause }
referee-link-question = There is no question called “{ $typed }”.
referee-link-part = The part “{ $typed }” is damaged, repeated, or not for this question.
