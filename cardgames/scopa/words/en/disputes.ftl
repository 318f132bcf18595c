## The referee’s questions

dispute-take = What can this card take?
dispute-may-take = May it take these?
dispute-scopa = Was that a scopa?
dispute-leftovers = Who gets the leftovers?
dispute-primiera = Who has the primiera?
dispute-score = Score this round

## What they need to be told

dispute-card-label = Card played
dispute-card-ask = Which card is played?
dispute-table-label = On the table
dispute-table-ask = Which cards were on the table before it?
dispute-table-none = The table is empty
dispute-taken-label = To be taken
dispute-taken-ask = Which of them does it want to take?
dispute-taken-none = None, just lay it down
dispute-last-label = Last card?
dispute-last-ask = Was it the very last card of the round?
dispute-last-yes = Yes, the very last card
dispute-last-no = No, there were more to play
dispute-sides-label = Sides
dispute-sides-ask = How many sides are there? Partners are one side, and so is anyone playing alone.
dispute-best-label = Best cards of { $who }
dispute-best-ask = { $who }: your best card in each suit. Sevens come first, then sixes, aces and fives.
dispute-pile-label = Won by { $who }
dispute-pile-ask = Which cards did { $who } win? The last side gets the rest.
dispute-no-cards = No cards
dispute-sweeps-label = Sweeps by { $who }
dispute-sweeps-ask = How many sweeps (scope) did { $who } make?

## Verdicts and working

dispute-takes-nothing = It takes nothing, and stays on the table.
dispute-takes =
    { $count ->
        [one] It takes { $first }.
       *[other] It takes either { $first }, or { $last }.
    }
dispute-takes-many = It can take in { $count } ways, such as { $first }.
dispute-any-alike = Where cards on the table have the same value, the player chooses among them.
dispute-one-way =
    { $more ->
        [0] The player chooses one way.
        [one] There is one more way. The player chooses just one.
       *[other] There are { $more } more ways. The player chooses just one.
    }
dispute-may-take-verdict =
    { $lays ->
        [yes] { $ok ->
            [yes] Yes, it may be laid down.
           *[no] No, it may not be laid down.
        }
       *[no] { $ok ->
            [yes] Yes, it may take that.
           *[no] No, it may not take that.
        }
    }
dispute-scopa-verdict =
    { $ok ->
        [yes] Yes, that is a scopa!
       *[no] No, that is no scopa.
    }
dispute-table-not-swept = This card cannot take the whole table.
dispute-leftovers-verdict =
    { $to ->
        [play] They go to whoever played the last card.
       *[capture] They go to whoever made the last capture.
    }
dispute-leftovers-working =
    { $to ->
        [play] It does not matter who last took a card, or whether that last card took anything.
       *[capture] Think back to who last took a card from the table, even if others laid cards after that.
    }
dispute-leftovers-count = The leftovers go in that pile, and count like any other cards.
dispute-no-primiera = Nobody: these rules have no primiera.
dispute-if-counted = Here is how it would go at a table that counts it.
dispute-primiera-nobody = Nobody has the primiera.
dispute-primiera-aces = The sevens are level, and so are the sixes. Count the aces: of the sides that are level, the one with most has the primiera.
dispute-primiera-sixes = The sevens are level, so the sixes count. Give each card its suit, and ask again.
dispute-best-assumed = Four cards with no suits are taken as the best card of each suit, which settles only the primiera.
dispute-primiera-to = { $who } has the primiera.
dispute-score-verdict = The round scores { $counts }.
dispute-rest-of-deck = The rest, won by { $who }
dispute-total = Total
dispute-too-many-sweeps = Count again: { $who } needs at least { $least } cards for { $sweeps ->
        [one] one sweep
       *[other] { $sweeps } sweeps
    }.
