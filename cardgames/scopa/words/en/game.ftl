title = Scopa
pitch = Win cards from the table by matching numbers and adding them up.

preset-standard = Standard rules
preset-alley = Alley rules
preset-scopone = Scopone rules
preset-scopone-10 = Scopone rules, ten cards each
preset-quindici = Quindici rules
preset-asso-piglia-tutto = Asso piglia tutto rules
about-standard = The most usual way to play. You get a point each time you empty the table, and 11 points win.
about-house = A home version with a longer match. An empty table gets four new cards, and 21 points win.

caption = Scopa ({ $rules }). Cards in the stock: { $stock }.
table = Table
hand-of =
    { YOU($who) ->
        [yes] Your hand
       *[no] { $who }’s hand
    }
pile-of =
    { YOU($who) ->
        [yes] Your pile
       *[no] { $who }’s pile
    }

## Bad input

how-to-write = Write a number from 1 to 10 and then d (coins), c (cups), s (swords) or b (batons), as in 7d.
ace-against-fifteen = “ace_takes_all” cannot go with “capture=fifteen”, where making 15 is the only way to take.
refill-needs-short-stock = “refill” can leave too few cards for a whole deal, so it needs “short_stock=yes”.
deck-too-small = The deck has too few cards to give { $players } players { $each } each. Change “seating”, “hand_size” or “table_size”.
uneven-deal = The deck does not share out evenly among { $players } players, { $each } cards at a time. Add “short_stock=yes” or change “seating”.
table-of =
    { $players }{ $partners ->
        [yes] {" "}in two teams
       *[no] {" "}alone
    }
no-such-table =
    These rules have no game for { $players } players{ $partners ->
        [yes] {" "}in teams
        [no] {" "}playing alone
       *[any] {""}
    }. You can play with { $tables }.
needs-a-hand = A position needs either “hand” or “hands”, as in “hand: 7c 2b; table: 7d 4s”.
hands-against-players = There are { $hands } hands but { $players } players.
piles-against-sides = This table has { $sides } sides, so it needs { $sides } piles, not { $piles }.
points-against-sides = There are { $sides } sides, so give { $sides } scores, not { $given }.
sweeps-against-sides = There are { $sides } sides, so give { $sides } counts of sweeps, not { $sweeps }.
hand-too-big = A hand holds at most { $limit } cards under these rules, not { $count }.
empty-hand-to-play = The player whose turn it is has no cards, but the round is not over.
sweeps-not-in-piles = “sweeps” lists, side by side, the cards of each pile that made a scopa. These are not in those piles.
pile-count = Give from 1 to { $limit } piles, not { $count }.
