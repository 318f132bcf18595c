title = Scala Quaranta
pitch = Put your cards down in groups, and be the first with none left.

preset-standard = Standard rules
preset-farm = Farm rules
about-standard = The most usual way to play. A player who reaches 101 penalty points is out for good.
about-house = A home version. It is easier to put your first cards down, and a player who is out may come back in.

caption = Scala Quaranta ({ $rules }). Cards in the stock: { $stock }.
meld-number = Meld { $number }
discard-pile = Discard pile
hand-of =
    { YOU($who) ->
        [yes] Your hand
       *[no] { $who }’s hand
    }

## Bad input

how-to-write = Write A, 2 to 10, J, Q or K and then h (hearts), d (diamonds), c (clubs) or s (spades), as in Qh. A joker is JK.
how-to-attach = “{ $typed }” needs a card and a meld’s number, as in “attach 7h to 0 high” or “swap 7h in 0”.
no-such-table = Scala Quaranta is for 2 to 6 players, not { $players }.
needs-a-hand = A position needs either “hand” or “hands”, as in “hand: 9h 10h Jh 2s”.
hands-against-players = There are { $hands } hands but { $players } players.
hand-too-big = A hand holds at most { $limit } cards here, not { $count }.
hand-against-seat =
    { $holds ->
        [yes] Seat { $seat } has closed or is out, so it cannot hold cards.
       *[no] Seat { $seat } has no cards, but has not closed and is not out.
    }
turn-is-out = Seat { $seat } is out, so it cannot be that seat’s turn.
not-a-meld = { SHORT($cards) } cannot be on the table. { $cause }
melds-without-opening = There are melds on the table, so somebody must have opened. Name the seats in “opened”.
nothing-to-draw = The stock and the discard pile each need at least one card.
points-against-seats = There are { $seats } players, so give { $seats } scores, not { $given }.
nobody-closed = Whoever closed scores 0, but no player still in the match has 0 here.
