# Each rule is worded from the options in force, which arrive under their own names.

# The rulebook marks our own additions. A lesson or a hint does not stop for that.
ours =
    { $noted ->
        [yes] {" "}(This part is our own addition, so that every game can finish.)
       *[no] {""}
    }
ours-short =
    { $noted ->
        [yes] {" "}(If the stock has fewer, use those: our own addition.)
       *[no] {""}
    }

rule-players-title = Who plays
rule-players =
    { $seating ->
        [pairs] Four people play, in two pairs.
        [alone] Two to five people play, each for themselves. Four may also play in pairs.
       *[teams] Two or three people play for themselves. Four or six play in two teams.
    } Partners sit opposite each other and share one pile.
rule-cut-title = Cutting
rule-cut = The dealer shuffles. Then the player on the dealer’s left cuts the deck.
rule-direction-title = Which way round
rule-direction = Dealing and play start on the dealer’s right and go anticlockwise. After each round, the deal passes to the right too.
rule-deal-title = The deal
rule-deal =
    Each player gets { $hand_size } cards, starting on the dealer’s right. { $table_size ->
        [0] The table starts empty.
       *[other] Then { $table_size } cards go face up on the table.
    }
rule-kings-title = Three kings
rule-kings =
    { $kings_redeal ->
        [yes] If three or four kings are face up at the start, the same dealer deals again.
       *[no] Whatever is face up at the start, even three or four kings, you play on.
    }
rule-new-hands-title = When hands run out
rule-new-hands = When every hand is empty, each player gets { $hand_size } more cards from the stock, if any are left. No cards go to the table.
rule-short-stock-title = A short stock
rule-short-stock =
    { $short_stock ->
        [yes] If the stock is too short for a whole deal, deal it one card at a time from the dealer’s right. With three or five players, some may get fewer turns.{ ours }
       *[no] The stock always shares out evenly, so everyone gets the same number of turns.
    }
rule-one-card-title = One card a turn
rule-one-card = On your turn you play exactly one card. Cards in your hand are never added together.
rule-equal-title = Taking an equal card
rule-equal =
    { $capture ->
        [fifteen] Your card takes a single table card when the two add up to 15.
       *[equal] Your card takes a table card that is worth the same.
    } Only the number matters, not what is drawn on the card.
rule-sum-title = Taking a sum
rule-sum =
    { $capture ->
        [fifteen] Your card takes any table cards that make exactly 15 together with it.
       *[equal] If no table card is equal to yours, it takes cards that add up to it exactly.
    }
rule-single-first-title = One card before a sum
rule-single-first =
    { $capture ->
        [fifteen] An equal card has no special claim. Only making 15 counts.
       *[equal] If a table card is equal to yours, you must take that card, not a sum.
    }
rule-choice-title = More than one way
rule-choice =
    If your card can take in more than one way, it makes just one capture. { $fewest_cards ->
        [yes] You must choose one with the fewest cards.
       *[no] You choose which.
    }
rule-ace-title = The ace
rule-ace =
    { $ace_takes_all ->
        [yes] An ace takes the whole table, and that is { $ace_scopa ->
            [yes] a
           *[no] no
        } scopa. { $ace_blocks_ace ->
            [yes] If an ace is already there, yours takes just one ace.
           *[no] It does so even if an ace is already there. Taking an ace that lies alone is an ordinary scopa.
        }
       *[no] An ace is worth 1 and has no special power.
    }
rule-must-take-title = A card that can take must
rule-must-take = If the card you play can take something, it must. But you are free to play a different card.
rule-lay-title = When nothing fits
rule-lay = A card that cannot take anything stays on the table. You may never skip your turn.
rule-scopa-title = Scopa!
rule-scopa = Taking every card on the table is a sweep, called a scopa. Mark it with one card face up in your pile.
rule-refill-title = After a scopa
rule-refill =
    { $refill ->
        [yes] After a scopa, four new cards go to the table at once, before any new hands.{ ours-short }
       *[no] After a scopa the table stays empty. The next player has to lay a card there.
    }
rule-last-card-title = The very last card
rule-last-card =
    { $last_card_scopa ->
        [yes] A sweep with the round’s very last card is a scopa like any other.
       *[no] A sweep with the round’s very last card is no scopa. While more cards are still to be given out, your last card can make one.
    }
rule-leftovers-title = The leftovers
rule-leftovers =
    When the round ends, cards still on the table go to whoever { $leftovers ->
        [play] played the last card
       *[capture] made the last capture
    }. That is no scopa.
rule-cards-title = Most cards
rule-cards = The pile with the most cards scores 1 point. If there is a tie for most, nobody scores it.
rule-coins-title = Most coins
rule-coins = The pile with the most cards of the coins suit, the denari, scores 1 point. A tie scores for nobody.
rule-settebello-title = The settebello
rule-settebello = The 7 of coins is the settebello, the “beautiful seven”. Whoever takes it scores 1 point.
rule-primiera-title = The primiera
rule-primiera =
    { $primiera ->
        [none] These rules have no primiera. Other tables give a point for the best card in each suit.
        [sevens] The pile with the most sevens scores 1 point, the primiera. { $sixes_break_tie ->
            [yes] If the sevens are level, the most sixes win it. If those are level too, { $aces_break_tie ->
                [yes] the most aces do
               *[no] nobody does
            }.
           *[no] A tie scores for nobody.
        }
       *[points] Add your best card in each suit: a 7 is 21, a 6 is 18, an ace 16, a 5 is 15, a 4 is 14, a 3 is 13, a 2 is 12, { $primiera_courts ->
            [ranked] a king 10, a horse 9, a jack 8
           *[ten] a picture 10
        }. The highest total with all four suits scores 1 point.
    }
rule-scope-title = Points for sweeps
rule-scope =
    { $point_per_scopa ->
        [yes] Each scopa scores 1 point.
       *[no] A scopa scores nothing by itself.
    }{ $most_scope ->
        [yes] {" "}Whoever made the most sweeps scores 1 point. A tie scores for nobody.
       *[no] {""}
    }
rule-napola-title = The napola
rule-napola =
    { $napola ->
        [yes] The ace, 2 and 3 of coins score 3 points{ $napola_grows ->
            [yes] , and each next coin in a row 1 more. All ten win the match.
           *[no] . A longer row scores no more.
        }
       *[no] These rules give nothing extra for a run of coins.
    }
rule-re-bello-title = The re bello
rule-re-bello =
    { $re_bello ->
        [yes] The king of coins is the re bello. Whoever takes it scores 1 point.
       *[no] These rules give nothing extra for the king of coins.
    }
rule-match-title = Winning the match
rule-match = Check the score after each round. At { $target } or more, the highest score wins. If the leaders are level, everyone plays on.
