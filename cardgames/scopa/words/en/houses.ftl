house-pitch = Sweeps, leftovers, the primiera: how do you play them?
house-you-play = You play
house-sweeps-of =
    { YOU($who) ->
        [yes] Your sweeps
       *[no] { $who }’s sweeps
    }
house-tables = You can play with { $tables }.

## Answers that cannot go together

house-ace-against-fifteen = When making 15 is the only way to take, an ace cannot also take the whole table.
house-refill-needs-short-stock = You deal four new cards after a sweep, and that can leave too few for a full deal.
house-deck-too-small = Forty cards are not enough to start that way with { $players } players holding { $each } each.
house-uneven-deal = With { $players } players and { $each } cards at a time, the deck does not share out evenly.

## For each option: the question, what happens in its example, and each answer as a sentence

house-refill-ask = After a sweep, do you deal four new cards?
house-refill-scene = Your card takes everything on the table. That is a sweep, or scopa.
house-refill =
    { $value ->
        [yes] A sweep brings four new cards.
       *[no] After a sweep, the table stays empty.
    }

house-last-card-scopa-ask = Does a sweep with the very last card count?
house-last-card-scopa-scene = Nobody else has any cards left, and yours clears the table.
house-last-card-scopa =
    { $value ->
        [yes] A sweep with the very last card counts.
       *[no] A sweep with the very last card does not count.
    }
dispute-if-last-card-scopa =
    { $value ->
        [yes] the very last card can make a scopa
       *[no] the very last card makes no scopa
    }

house-leftovers-ask = Who gets the cards left on the table at the end?
house-leftovers-scene = Fox was the last to take cards. Now you play the round’s last card, and it takes nothing.
house-leftovers =
    { $value ->
        [capture] The leftovers go to whoever took cards last.
       *[play] The leftovers go to whoever played last.
    }
dispute-if-leftovers =
    { $value ->
        [play] the last to play clears the table
       *[capture] the last to capture clears the table
    }

house-primiera-ask = Is there a point for the best cards, the primiera?
house-primiera-scene = These are the best cards that each pile has in each suit.
house-primiera =
    { $value ->
        [points] The primiera adds up the best card in each suit.
        [sevens] The primiera goes to the most sevens.
       *[none] There is no primiera, the point for best cards.
    }
dispute-if-primiera =
    { $value ->
        [none] there is no primiera
        [sevens] the most sevens win the primiera
       *[points] the best card of each suit counts for the primiera
    }

house-point-per-scopa-ask = Is every sweep worth a point?
house-point-per-scopa-scene = Each of these cards made a sweep in this round.
house-point-per-scopa =
    { $value ->
        [yes] Every sweep scores a point.
       *[no] A sweep scores nothing by itself.
    }
dispute-if-point-per-scopa =
    { $value ->
        [yes] each scopa is a point
       *[no] a scopa is no point by itself
    }

house-target-ask = How many points win the match?
house-target-scene = A round has just ended, and you lead Fox by 17 to 9.
house-target = The match is played to { $value }.

house-most-scope-ask = Is there a point for making the most sweeps?
house-most-scope-scene = Each of these cards made a sweep in this round.
house-most-scope =
    { $value ->
        [yes] The most sweeps scores a point.
       *[no] There is no point for the most sweeps.
    }
dispute-if-most-scope =
    { $value ->
        [yes] the most sweeps win a point
       *[no] the most sweeps win no point
    }

house-re-bello-ask = Does the king of coins score a point?
house-re-bello-scene = The round is over, and these cards are in the piles.
house-re-bello =
    { $value ->
        [yes] The king of coins, the re bello, scores a point.
       *[no] The king of coins scores nothing extra.
    }
dispute-if-re-bello =
    { $value ->
        [yes] the king of coins is a point
       *[no] the king of coins is no point
    }

house-napola-ask = Do coins in a row from the ace score?
house-napola-scene = The round is over, and these cards are in the piles.
house-napola =
    { $value ->
        [yes] Coins in a row from the ace, the napola, score points.
       *[no] Coins in a row score nothing extra.
    }
dispute-if-napola =
    { $value ->
        [yes] the ace, 2 and 3 of coins score as a napola
       *[no] there is no napola
    }

house-capture-ask = How does a card take?
house-capture-scene = It is your turn, and this is the card that you play.
house-capture =
    { $value ->
        [equal] A card takes its equal, or cards that add up to it.
       *[fifteen] A card takes by making 15.
    }
dispute-if-capture =
    { $value ->
        [fifteen] you take by making 15
       *[equal] you take an equal card or a sum
    }

house-fewest-cards-ask = If two sums work, must you take the one with fewer cards?
house-fewest-cards-scene = You could take the 5 and the 2, but you try for the 4, the 2 and the ace.
house-fewest-cards =
    { $value ->
        [yes] You must take the sum with the fewest cards.
       *[no] You may choose any sum that works.
    }
dispute-if-fewest-cards =
    { $value ->
        [yes] you must take as few cards as you can
       *[no] you may choose any sum
    }

house-ace-takes-all-ask = Does an ace take the whole table?
house-ace-takes-all-scene = It is your turn, and you play an ace.
house-ace-takes-all =
    { $value ->
        [yes] An ace takes the whole table.
       *[no] An ace is just a 1.
    }
dispute-if-ace-takes-all =
    { $value ->
        [yes] an ace takes the whole table
       *[no] an ace has no special power
    }

house-kings-redeal-ask = If three kings are turned up, do you deal again?
house-kings-redeal-scene = The dealer has just turned up these cards.
house-kings-redeal =
    { $value ->
        [yes] Three or four kings face up mean a new deal.
       *[no] You do not deal again if the table starts with three kings.
    }

house-seating-ask = Who plays with whom?
house-seating-scene = Think of how you sit when there are four or more of you.
house-seating =
    { $value ->
        [teams] Four or six players make two teams.
        [alone] Up to five can play, each for themselves.
       *[pairs] It is always four players, in two pairs.
    }

house-hand-size-ask = How many cards does each player get?
house-hand-size-scene = Fox deals, and you pick up your cards.
house-hand-size = Each player gets { $value } cards.

house-table-size-ask = Do you start with cards on the table?
house-table-size-scene = Fox has dealt, and nobody has played yet.
house-table-size =
    { $value ->
        [0] The table starts empty.
       *[4] Four cards start on the table.
    }

house-short-stock-ask = May the last deal of a round be a short one?
house-short-stock-scene = The round is nearly over, and the dealer is about to give out the last cards.
house-short-stock =
    { $value ->
        [yes] If too few cards are left, they are dealt as far as they go.
       *[no] Every deal is a full one.
    }

house-ace-scopa-ask = When an ace takes the whole table, is that a scopa?
house-ace-scopa-scene = It is your turn, and you play your ace.
house-ace-scopa =
    { $value ->
        [yes] An ace that takes everything makes a scopa.
       *[no] An ace that takes everything makes no scopa.
    }
dispute-if-ace-scopa =
    { $value ->
        [yes] an ace that takes everything makes a scopa
       *[no] an ace that takes everything makes no scopa
    }

house-napola-grows-ask = Does a longer napola score more?
house-napola-grows-scene = The round is over, and you have five coins in a row.
house-napola-grows =
    { $value ->
        [yes] A napola scores 1 for each coin in the row.
       *[no] A napola scores 3, however long it is.
    }
dispute-if-napola-grows =
    { $value ->
        [yes] a longer napola scores more
       *[no] a napola always scores 3
    }

house-primiera-courts-ask = What do the pictures count in the primiera?
house-primiera-courts-scene = You and Fox each have two sevens and a six. You have a king, and Fox a jack.
house-primiera-courts =
    { $value ->
        [ranked] In the primiera a king counts 10, a horse 9 and a jack 8.
       *[ten] In the primiera every picture counts 10.
    }
dispute-if-primiera-courts =
    { $value ->
        [ranked] the king, horse and jack count 10, 9 and 8 in the primiera
       *[ten] every picture counts 10 in the primiera
    }

house-sixes-break-tie-ask = If the sevens are level, do the sixes decide?
house-sixes-break-tie-scene = You and Fox each took two sevens.
house-sixes-break-tie =
    { $value ->
        [yes] If the sevens are level, the most sixes win the primiera.
       *[no] If the sevens are level, nobody has the primiera.
    }
dispute-if-sixes-break-tie =
    { $value ->
        [yes] sixes decide when the sevens are level
       *[no] level sevens score for nobody
    }

house-aces-break-tie-ask = If the sixes are level too, do the aces decide?
house-aces-break-tie-scene = You and Fox each took two sevens and two sixes.
house-aces-break-tie =
    { $value ->
        [yes] If the sevens and the sixes are level, the most aces win the primiera.
       *[no] If the sevens and the sixes are level, nobody has the primiera.
    }
dispute-if-aces-break-tie =
    { $value ->
        [yes] aces decide when the sevens and the sixes are level
       *[no] level sevens and level sixes score for nobody
    }

house-ace-blocks-ace-ask = Does an ace on the table stop your ace from taking everything?
house-ace-blocks-ace-scene = You play your ace, and another ace is on the table.
house-ace-blocks-ace =
    { $value ->
        [yes] If an ace is on the table, your ace takes just that ace.
       *[no] An ace takes the whole table, even if an ace is there.
    }
dispute-if-ace-blocks-ace =
    { $value ->
        [yes] an ace on the table stops another ace from taking everything
       *[no] an ace takes everything even when another ace is on the table
    }
