## First steps

watch-silence = {""}
watch-look = Look at the table, and then tap “Next”.
watch-aim = You are playing against Fox. As the dealer, you gave out 13 cards each. These are yours: your hand. The first to get rid of them all wins. Watch Fox’s turn.
watch-stock = The stock
watch-draw = First Fox draws, which means taking one card from the face-down pile, the stock. It is two packs mixed together, so every card has a twin.
watch-meld = A meld
watch-lay = Next Fox lays cards on the table, in groups called melds. Here are three 8s, and a 5, 6 and 7 in a row.
watch-points = { $points } points
watch-open = Here each card counts its number in points, so these melds make { $first } + { $second } = { $total } points. The first melds that you lay must make 40 or more. That is called opening.
watch-discard = Last, Fox discards, which means putting one card on the face-up pile. Every turn goes like this: draw, lay if you can, discard.
first-meld =
    Tap the three cards of your { $kind ->
        [set] set
       *[run] run
    }, and then “{ lay-meld }”.
first-discard = Tap any card in your hand, and then “{ discard }”.

## The short game

short-game-wait = It is Fox’s turn.
short-game-draw = Your turn. Tap the stock to draw a card.
short-game-take = Your turn. You can use the top discard, so take it.
short-game-lay =
    { $opened ->
        [yes] You hold a meld. Lay it on the table.
       *[no] { $begun ->
            [yes] Lay your next meld, to reach 40.
           *[no] Now your melds make 40! Lay them one at a time.
        }
    }
short-game-attach = One of your cards fits a meld on the table. Attach it.
short-game-swap = One of your cards can take a joker’s place. Swap it.
short-game-short = Your melds make only { $points } of the 40, so keep them. Discard a card that you do not need, such as { SHORT($card) }.
short-game-discard = End your turn. Discard a card that you do not need, such as { SHORT($card) }.
short-game-close = Discard your last card, and you have closed!
short-game-over = The round is over, so it is time to count.
short-game-count = Cards left in a hand cost penalty points.

## The crib

crib-meld =
    { $kind ->
        [set] Set
       *[run] Run
    }: { $points }
crib-turn-lead = Turn:
crib-turn =
    Draw a card, lay what you can, and discard one. You may take the top discard { $open_with_discard ->
        [yes] even to open
       *[no] once you have opened
    }, { $keep_discard ->
        [yes] and after opening you may keep it.
       *[no] if you play it at once.
    }{ $one_card_draws ->
        [yes] {" "}With one card left, you must draw from the stock.
       *[no] {""}
    } { $discard_fitting ->
        [yes] { $discard_joker ->
            [yes] You may discard any card.
           *[no] Do not discard a joker.
        }
       *[no] { $discard_joker ->
            [yes] Do not discard a card that fits a meld.
           *[no] Do not discard a joker, or a card that fits a meld.
        }
    }
crib-open-lead = Open:
crib-open =
    Your first melds must make 40. A picture counts 10, and an ace 11{ $low_ace ->
        [1] , or 1 below the 2
       *[other] , even below the 2
    }. A meld may have { $jokers_per_meld ->
        [2] two jokers
       *[1] one joker
    }. After opening, you may attach cards to any meld, or free a joker and { $keep_joker ->
        [yes] keep it
       *[no] play it at once
    }.
crib-close-lead = Close:
crib-close =
    { $final_discard ->
        [yes] Discard your last card.
       *[no] Empty your hand, with a discard or without.
    }
crib-score-lead = Score:
crib-score =
    The cards left in your hand count against you. An ace costs 11 and a joker 25. If you never opened, you score 100. { $limit ->
        [none] The lowest total wins.
       *[other] At { $limit } you are out.{ $buy_back ->
            [yes] {" "}If two players are still in, you may buy back in on the highest score among them.
           *[no] {""}
        }
    }

## Things that are said. The Italian is the phrase, and the English is its meaning.

say-deal = Who deals?
say-whose-turn = Whose turn is it?
say-your-turn = Your turn: draw and discard!
say-set = Lay a set of three!
say-run = Lay a run of hearts!
say-worth = What is it worth?
say-attach-it = Attach the queen of spades!
say-close-it = Go on, close!
say-points = How many points are in your hand?
say-out = Are you out?
say-close = I close!
say-open = I open!
say-swap = I take the joker.
say-attach = I attach.
say-lay = I lay a meld.
say-take = I take the discard.
say-discard = I discard.
