# Each rule is worded from the options in force, which arrive under their own names.

# The rulebook marks our own additions. A lesson or a hint does not stop for that.
ours =
    { $noted ->
        [yes] {" "}(That part is our own addition, so that every round can finish.)
       *[no] {""}
    }
ours-burn =
    { $noted ->
        [yes] {" "}(Putting it at the bottom is our own addition.)
       *[no] {""}
    }
ours-last =
    { $noted ->
        [yes] {" "}(Discarding the last one is our own addition.)
       *[no] {""}
    }

rule-players-title = The aim
rule-players = Two to six people play with 108 cards: two packs and four jokers. Try to empty your hand first. Cards you are left with cost points, so a low score is good.
rule-cut-title = Cutting
rule-cut = The dealer shuffles. Then, by custom, the player on the dealer’s right cuts the cards.
rule-direction-title = Which way round
rule-direction = Dealing and play start on the dealer’s left and go clockwise. After each round, the deal passes to the left too.
rule-deal-title = The deal
rule-deal = Each player gets 13 cards, one at a time, starting on the dealer’s left. One card goes face up to start the discard pile. The rest are the stock.
rule-joker-up-title = A joker turned up
rule-joker-up =
    { $bury_joker ->
        [yes] If the card turned up at the deal is a joker, bury it in the stock and turn up another.
       *[no] If the card turned up at the deal is a joker, it stays.{ ours }
    }
rule-fourteenth-title = Fourteen cards dealt
rule-fourteenth =
    { $burn_fourteenth ->
        [yes] If someone was dealt fourteen cards and play has begun, an opponent picks one without looking. It is burnt into the discard pile.{ ours-burn }
       *[no] Everyone must start with exactly 13 cards, so count yours before play begins.
    }
rule-turn-title = A turn
rule-turn = First draw one card. Then play cards to the table, if you can and want to. Last, discard one card.
rule-take-discard-title = Taking the discard
rule-take-discard =
    You may take the top discard instead of drawing{ $keep_discard ->
        [yes] . Once you have opened, you may keep it in your hand.
       *[no] , but it must reach the table in that same turn.
    }
rule-take-unopened-title = The discard before opening
rule-take-unopened =
    { $open_with_discard ->
        [yes] Before you have opened, you may take the top discard only to open with it at once. It must be in the melds that make your 40.
       *[no] You may not take the discard until you have opened. Many tables do allow it if you open with that card, so ask!
    }
rule-one-card-title = One card left
rule-one-card =
    { $one_card_draws ->
        [yes] If you start your turn with just one card, you must draw from the stock.
       *[no] Even with just one card in your hand, you may draw from either pile.
    }
rule-meld-title = Melds
rule-meld = A meld is three or more cards laid together. It is a set, like 9♥ 9♣ 9♠, or a run, like 4♦ 5♦ 6♦.
rule-set-title = Sets
rule-set = A set is three or four cards with the same number or picture, each in a different suit.
rule-run-title = Runs
rule-run = A run is three or more cards in a row, all in one suit. The ace (A) goes below the 2 or above the king, never between them.
rule-one-joker-title = Jokers in a meld
rule-one-joker =
    A joker stands for any card, and counts as it. { $jokers_per_meld ->
        [2] A meld may have two jokers, but it needs two real cards as well.
       *[1] A meld may have only one joker.
    }
rule-values-title = What melds are worth
rule-values =
    In a meld, number cards count their number. Jack, queen and king count 10. An ace counts 11{ $low_ace ->
        [1] , but only 1 below the 2
       *[other] {""}
    }.{ $high_ace ->
        [10] {" "}Above the king it counts 10.
       *[11] {""}
    } A joker counts as the card it stands for.
rule-ace-title = The low ace
rule-ace =
    { $low_ace ->
        [1] Below the 2, the ace counts only 1, so A-2-3 is worth 6. { $high_ace ->
            [10] Above the king it counts 10, and in a set 11.
           *[11] Anywhere else it counts 11.
        }
       *[other] { $high_ace ->
            [10] Below the 2 the ace counts 11, so A-2-3 is worth 16. Above the king it counts 10.
           *[11] Every ace counts 11, even below the 2, so A-2-3 is worth 16.
        }
    }
rule-joker-place-title = The joker’s place
rule-joker-place = A joker counts as the card it stands for. In a run, it stays where you put it.
rule-opening-title = Opening with 40
rule-opening =
    Your first cards on the table must be your own melds, worth 40 or more together, all in one turn. That is called opening.{ $jokers_in_opening ->
        [no] {" "}Melds with a joker do not count toward the 40.
       *[yes] {""}
    }
rule-attach-title = Attaching
rule-attach =
    { $attach_at_once ->
        [yes] As soon as you have opened,
       *[no] From the turn after you open,
    } you may attach cards to anyone’s melds. Melds on the table are never rearranged. Adding to a meld that you laid in this same turn is part of laying it, and counts toward the 40.
rule-swap-title = Swapping a joker
rule-swap =
    Once you have opened, you may take a joker from the table by putting the card it stands for in its place.{ $joker_from_three ->
        [no] {" "}In a set of three, the third suit is only attached: the fourth frees the joker.
       *[yes] {""}
    }
rule-freed-joker-title = A freed joker
rule-freed-joker =
    { $keep_joker ->
        [yes] You may keep a joker that you have freed for a later turn.
       *[no] A joker that you free must go back on the table in that same turn.
    }
rule-take-back-title = Changing your mind
rule-take-back = Until you discard, you may take back what you did in this turn. Only a card drawn from the stock cannot go back.
rule-discard-fitting-title = Discarding a card that fits
rule-discard-fitting =
    { $discard_fitting ->
        [yes] You may discard a card even if it fits a meld on the table.{ ours }
       *[no] You may not discard a card that fits a meld on the table, unless you have opened and hold just one or two cards. If no other card may go, you may.{ ours }
    }
rule-discard-joker-title = Discarding a joker
rule-discard-joker =
    { $discard_joker ->
        [yes] You may discard a joker.{ ours }
       *[no] You may discard a joker only to close, or if you hold nothing but jokers.{ ours }
    }
rule-closing-title = Closing
rule-closing =
    { $final_discard ->
        [yes] You close, and end the round, by discarding your last card. So always keep one to discard.
       *[no] You close, and end the round, when your hand is empty. You may lay every card, or discard the last one.{ ours-last }
    }
rule-early-close-title = Closing early
rule-early-close =
    { $early_close ->
        [yes] You may close even before the others have had a turn.{ ours }
       *[no] You may not close until everyone else has had a turn.
    }
rule-close-in-one-title = Closing in one turn
rule-close-in-one =
    { $close_under_40 ->
        [yes] If you lay your whole hand in your own new melds in one turn, you close even without 40.
       *[no] To close in one turn, you still need 40 to open.
    }{ $one_turn_doubles ->
        [yes] {" "}Closing in one turn doubles what the other hands cost{ $doubles_hundred ->
            [yes] , and 100 becomes 200.
           *[no] , but 100 stays 100.
        }
       *[no] {""}
    }
rule-restock-title = An empty stock
rule-restock = When the stock runs out, shuffle all the discards but the top one to make a new stock.
rule-void-title = A round that cannot end
rule-void = If two whole stocks in a row are drawn and no card reaches the table, nobody scores and the same dealer deals again.{ ours }
rule-penalty-title = Counting a hand
rule-penalty =
    Whoever closes scores 0. The others add up their hands: number cards their number, pictures 10, an ace 11, a joker 25.{ $lone_ace ->
        [1] {" "}An ace that is your only card costs just 1.
       *[11] {""}
    }
rule-unopened-title = Never opened
rule-unopened =
    If you have not opened when someone closes, you score 100, whatever you hold.{ $one_turn_doubles ->
        [yes] { $doubles_hundred ->
            [yes] {" "}If they close in one turn, you score 200.
           *[no] {""}
        }
       *[no] {""}
    }
rule-match-title = Out of the match, and winning
rule-match =
    Scores add up from round to round. { $limit ->
        [none] Nobody goes out. After { $rounds ->
            [one] one round
           *[other] { $rounds } rounds
        }, or when you all agree to stop, the lowest total wins. If it is shared, play another round.
       *[other] At { $limit } or more you are out of the match. The last player under { $limit } wins.
    }
rule-buy-back-title = Buying back in
rule-buy-back =
    { $limit ->
        [none] Nobody goes out, so nobody needs to buy back in.
       *[other] { $buy_back ->
            [yes] If you are out of the match, you may buy back in on the highest score still under { $limit }. But if only one player is still under, that player has won.
           *[no] Once you reach { $limit } you are out for good. There is no buying back in.
        }
    }
