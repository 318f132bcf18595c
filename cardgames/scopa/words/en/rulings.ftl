## Dealing

dealt =
    { $who } dealt { $each } cards each{ $up ->
        [0] {""}
       *[other] {" "}and turned { $up } face up
    }. The first turn goes to { $first }.
few-kings =
    { $kings ->
        [0] No king is
        [one] Only one king is
       *[other] Only { $kings } kings are
    } face up, so play begins.
kings-redeal = { $kings } kings are face up, so the same dealer shuffles and deals again.
kings-play-on = { $kings } kings are face up, but under these rules you just play on.
kings-no-matter = Under these rules the kings make no difference, so play begins.
new-hands = Every hand is empty, so each player gets { $each } new cards. None go to the table.
short-deal =
    The stock has only { $left ->
        [one] one card left, so it goes to the player on the dealer’s right.
       *[other] { $left } cards left, so they go out one at a time from the dealer’s right.
    }{ $uneven ->
        [yes] {" "}Not everyone gets the same number of turns.
       *[no] {""}
    }

## Playing a card

round-over = The round is over: there are no cards left to play.
not-in-hand = { $card } is not in your hand, so you cannot play it.
not-on-table =
    { $cards } { COUNT($cards) ->
        [one] is
       *[other] are
    } not on the table. You can only take cards that lie there.
hand-cards-added = You play just one card a turn. { $cards } are in your hand, and hand cards are never added together.
must-take = Your { BARE($card) } can take { $take }, so you may not just lay it down. If you play it, it must take.
lays-equal = No table card is worth { $value } and none add up to { $value }, so { $card } stays on the table.
lays-fifteen = Nothing on the table makes 15 with { $card }, so it stays on the table.
lays-on-empty = The table is empty, so { $card } stays there. That is no scopa.
takes-equal = { $card } takes { $take }: both are worth { $value }.
takes-sum = { $card } takes { $take }: { $sum } = { $value }.
takes-fifteen = { $card } takes { $take }: { $sum } = 15.
not-equal = Your { BARE($card) } is worth { $value }, but { $take } is worth { $total }. They must be worth the same.
wrong-sum = { $sum } makes { $total }, but your { BARE($card) } is worth { $value }. The cards must add up exactly.
not-fifteen = With your { BARE($card) } that is { $sum } = { $total }. It must make exactly 15.
only-one-equal = { $take } are each worth { $value }, but your { BARE($card) } takes only one of them. You choose which.
single-first = { $equal } is on the table, so your { BARE($card) } must take it, not { $sum }.
fewest-cards = { $sum } adds up, but these rules say to take as few cards as you can, such as { $fewer }.
ace-why =
    { $blocks ->
        [yes] No ace is on the table
       *[no] Under these rules nothing stops an ace
    }
ace-takes-all = { ace-why }, so { $card } takes everything there.
ace-must-take-all = { ace-why }, so your { BARE($card) } takes the whole table, not a part of it.
ace-takes-ace = { $ace } is on the table, so your { BARE($card) } takes just one ace.

## After a capture

scopa = Scopa! The table is swept clean. { $card } lies face up in the pile to mark it.
ace-no-scopa = An ace that takes everything makes no scopa.
last-card-scopa = Scopa! { $card } is the round’s very last card, and under these rules it counts.
last-card-no-scopa = The table is empty, but { $card } was the round’s very last card, so it is no scopa.
refill =
    { $short ->
        [yes] The stock is short, so all that is left goes
       *[no] Four new cards go
    } to the table at once: { $cards }.
leftovers-capture = The last capture was made by { $who }, so that pile also gets what is left: { $cards }.
leftovers-play = The last card was played by { $who }, so that pile also gets what is left: { $cards }.
leftovers-nobody = Nobody made a capture, so nobody gets the cards left on the table.

## Scoring

count-for = { $count } for { $who }
point-to = The point goes to { $who }.
point-tied = That is a tie, so nobody gets the point.
point-unclaimed = Nobody gets the point.
most-cards = Cards: { $counts }. { $verdict }
most-coins = Coins: { $counts }. { $verdict }
counting-rank =
    { $rank ->
        [7] Primiera, by counting sevens:
        [6] That is level, so count the sixes:
       *[1] That is level too, so count the aces:
    } { $counts }.
most-scope = Sweeps made: { $counts }. { $verdict }
each-scopa =
    { $any ->
        [yes] Each scopa is a point: { $counts }.
       *[no] Nobody made a scopa.
    }
has-settebello = The settebello is { $card }. { $verdict }
has-re-bello = The re bello is { $card }. { $verdict }
primiera = Primiera, from the best card in each suit: { $sums }. { $verdict }
primiera-sum = { $sum } = { $total } for { $who }
primiera-lacks-suit = a suit missing for { $who }
no-napola = Nobody has the ace, 2 and 3 of coins, so there is no napola.
napola = Napola! The coins run from the ace to { $last }: { $points } points for { $who }.
napoleone = Napoleone! All ten coins went to { $who }.
round-points = Points this round: { $counts }.

## The match

play-on = The score is { $counts }. Nobody has reached { $target } yet, so you play another round.
level = The score is { $counts }. The leaders are level on { $top }, so everyone plays another round.
wins = The score is { $counts }. The target is { $target }, so the match goes to { $who }.
highest-wins = The score is { $counts }. More than one has reached { $target }, so the highest wins: { $who }.
napoleone-wins = All ten coins win the match at once for { $who }.

## Telling every way

ways-to-take =
    { $card } can take in { $count } ways, and the player chooses one.{ $all ->
        [yes] {""}
       *[no] {" "}Here are the first few.
    }
