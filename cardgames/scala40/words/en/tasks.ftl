## Goals

goal-takes-a-turn = Your turn. Draw a card from the stock, then discard one.
goal-discards = Your turn, and you have drawn. Discard one card.
goal-lays =
    Your turn, and you have drawn. Lay one { $kind }{ $points ->
        [0] {""}
       *[other] {" "}worth { $points } or more
    }, if you can.
goal-opens =
    { $keeping ->
        [yes] You have drawn. Open and discard, but keep your joker, if you can.
       *[no] You have drawn. Open with 40 or more if you can, then discard.
    }
goal-attaches =
    Your turn, and you have drawn. Attach { $count ->
        [one] one card
       *[other] { $count } cards
    }, if you can.
goal-frees-joker = You have drawn. If you can, free the joker and play it at once.
goal-uses-discard = Your turn. If you can, take the discard, play it and end your turn.
goal-closes = Your turn, and you have drawn. Close, if you can.
goal-keeps-chances = You have drawn. Discard so that you wait for as many cards as possible.
goal-sheds-points = You have drawn. End your turn with the hand that would cost you least.
goal-discards-safely = You have drawn. Discard a card that Fox could not add to the table.
goal-whole-hand = You go first. Play against Fox until one of you closes.

look-takes-a-turn = Find the two piles. A turn starts at the face-down one, and ends at the face-up one.
look-lays =
    { $kind ->
        [set] Look for the same number or letter three times. Then check the suits.
        [run] Take one suit at a time. Do any three cards follow each other?
       *[meld] Look for three of the same number, or three in a row. Then check the suits.
    }
look-lays-points = Find every set and run in your hand, and add up each one.
look-opens = Find every set and run, and add them up. Could a card do more in another meld?
look-attaches = Look at both ends of each run, and at the suit that each set lacks.
look-frees-joker = Which card does the joker stand for? Do you hold it, and have you opened?
look-uses-discard = Try the top discard with your hand and with the table. And may you take it?
look-closes = Find a place for each card in turn. Which one will be the last to go?
look-keeps-chances = Find the pairs that need just one more card. What is each one waiting for?
look-sheds-points = What can you put on the table? Of the rest, which card costs most?
look-discards-safely = Try your card on each meld. Would it attach, or free a joker?

task-not-done = But the task would not be done. Try another way, or tap “I can’t” if there is none.
can-be-done = It can be done.
step-take = Take { SHORT($card) } from the discard pile.
step-draw = Draw a card from the stock.
step-more = Then go on from there.
step-next =
    { $kind ->
        [back] First take back your last step.
        [swap] Put your { SHORT($cards) } in the joker’s place in { SHORT($meld) }.
        [attach] Attach { SHORT($cards) } to { SHORT($meld) }.
        [discard] Discard { SHORT($cards) }.
       *[lay] Lay { SHORT($cards) }.
    }
only-a-pair = { SHORT($cards) } is only two cards, and a meld needs at least three.
cannot-borrow = { SHORT($cards) } would need { SHORT($card) }, but that is in a meld on the table, and cards there cannot be borrowed.
cannot-lay =
    These cards make no { $kind }{ $points ->
        [0] {""}
       *[other] {" "}worth { $points } or more
    }.
cannot-until-opened =
    You must open first, and { $points ->
        [0] this hand has no meld{ $clean ->
            [yes] {" "}without a joker
           *[no] {" "}at all
        }
       *[other] this hand can lay only { $points } of the 40 points{ without-joker }
    }.
cannot-attach-yet = You can open now, but under these rules you may attach only from your next turn.
cannot-attach =
    { COUNT($cards) ->
        [0] None of your cards attaches to a meld on the table.
       *[other] You could attach { $cards }, but that is not enough.
    }
cannot-swap = Only { $wanted } would free the joker, and you hold no such card.
cannot-place-joker = { $card } frees the joker, but you would have nowhere to play it in this turn.
cannot-take =
    { $opened ->
        [yes] You hold only one card,
       *[no] You have not opened,
    } so under these rules you may not take { $card }.
cannot-use-discard =
    { $fits ->
        [yes] You could play { $card }, but then you would have no way to end your turn.
       *[no] { $card } makes no meld with your cards and fits none on the table.
    }
cannot-open-with =
    { $points ->
        [0] { $card } makes no meld{ without-joker } with your cards,
       *[other] With { $card }, your melds make only { $points } of the 40{ without-joker },
    } so you may not take it before you open.
cannot-close-early = Your cards would all go, but you may not close before everyone else has had a turn.
cannot-close-short = At best, the melds that would empty your hand make { $points }. Under these rules you need 40 even to close in one turn.
cannot-close-bare = Your cards would all go on the table, but that leaves nothing to discard.
cannot-close =
    { COUNT($cards) ->
        [0] There is no way to close in this turn.
       *[other] At best you are still left with { SHORT($cards) }, so you cannot close yet.
    }

chances-broken = But without { $card } you lose a meld that you already had.
chances-kept =
    { $best ->
        [yes] Any of these now makes a new meld: { SHORT($cards) }.
       *[no] But { COUNT($cards) ->
            [0] then no card
           *[other] then only { SHORT($cards) }
        } would make a new meld. Another discard leaves you waiting for { $most }.
    }
points-left =
    { $best ->
        [yes] Your hand now costs { $points }, the least it can.
       *[no] But if Fox closed next, you would score { $points }. You can get that down to { $least }.
    }
discard-feeds =
    { COUNT($meld) ->
        [0] It fits no meld on the table.
       *[other] But Fox could take { $card } and play it on { SHORT($meld) }.
    }

## Dealing

ask-turned-up = You dealt, and turned up this card. Does it stay to start the discard pile?
look-turned-up = Only one kind of card is ever in doubt here. Is this one?
row-turned-up = Turned up
ask-how-many-held = Play has begun, and Fox has yet to draw. How many cards does Fox hold?
look-how-many-held = Count the backs of the cards, one by one.
one-too-many = Fox holds { $count } cards, and should hold { $right }.
ask-burn = You are Fox’s opponent. Tap one of Fox’s cards, unseen, to burn it.
look-burn = You cannot see the cards, so one is as good as another.
burn-any = Nobody looks at the burnt card, so any one will do.
ask-new-stock = The stock is empty, and there are { $count } discards. How many go into the new stock?
look-new-stock = The next player must still find something on the discard pile.
row-top-discard = Top of the discard pile

## Melds

row-your-cards = Your cards
row-pick = Choose from these
row-meld =
    { $run ->
        [yes] A run
       *[no] A set
    }
row-on-table = On the table
choice-set = A set
choice-run = A run
choice-neither = Neither
ask-meld-kind = You want to lay all these cards together. What are they?
look-meld-kind = Count the cards. Then look at their suits, and at their numbers.
meld-shape =
    { SHORT($cards) } is a { $run ->
        [yes] run: all one suit, and all in a row
       *[no] set: all alike, and no suit twice
    }.
ask-completes = Tap the card that makes a meld with yours.
look-completes = Is { SHORT($cards) } the start of a set, or of a run? What is missing?
ask-find-meld = Choose cards that make one meld, then tap “Check”.
ask-worth =
    { $count ->
        [one] You lay this meld. What is it worth?
       *[other] You lay these melds. What are they worth together?
    }
look-worth = Go card by card. Take care with any card that has no number.
melds-make = { $melds } make { $points }.
joker-counts = The joker counts { $value } here.
ask-fox-counts = Fox lays this and says: “That makes { $points }.” Is Fox right?
fox-counted =
    { $right ->
        [yes] Fox is right this time.
       *[no] Fox has miscounted.
    }
ask-most-points = What are the most points that you can lay from these cards?
look-most-points = One card could go in two different melds. Where does it do most good?
most-points-are = The best is { $melds }: { $points } points. Each card goes in one meld only.
ask-fits = Choose every card of yours that fits a meld on the table, then tap “Check”.
card-fits =
    { COUNT($meld) ->
        [0] { $card } fits no meld here.
       *[other] Do not forget { $card }: it fits { SHORT($meld) }.
    }
cards-fit =
    { COUNT($cards) ->
        [0] None of these cards fits.
        [one] Only { $cards } fits.
       *[other] { $cards } fit, and the others do not.
    }

## Refereeing

ask-referee =
    { $opened ->
        [yes] Fox has opened, and holds { $count ->
            [one] one card
           *[other] { $count } cards
        }{ $drawn ->
            [yes] {" "}after drawing
           *[no] {""}
        }.
       *[no] Fox has not opened, and holds { $count } cards{ $drawn ->
            [yes] {" "}after drawing
           *[no] {""}
        }.
    } May Fox play like this?
look-referee = Check each line in turn. It matters whether Fox has opened.
row-fox-take = Fox takes the discard
row-fox-lay = Fox lays
row-fox-attach = Fox attaches { $card } to
row-fox-swap = Fox swaps { $card } for this joker
row-fox-discard = Fox discards
fox-may = Fox may.
fox-may-not = Tell Fox: { $cause }
fox-lays =
    { $opened ->
        [yes] After opening, any meld may be laid, like { $melds }.
       *[no] With { $melds }, Fox has { $points }: enough to open.
    }

## Scoring

ask-your-cost =
    Fox has closed{ $in_one ->
        [yes] {" "}in one turn
       *[no] {""}
    }. You { $opened ->
        [yes] had opened
       *[no] never opened
    }. What do you score?
ask-foxes-cost =
    You have closed{ $in_one ->
        [yes] {" "}in one turn
       *[no] {""}
    }. Fox { $opened ->
        [yes] had opened
       *[no] never opened
    }. What does Fox score?
look-cost = First, had this player opened? If so, go card by card, and watch for aces and jokers.
ask-fox-scores = You have closed. Fox had opened, and says: “I score { $points }.” Is Fox right?
ask-void = Two whole stocks were drawn, and no card reached the table. What do you score?
look-void = Has anybody closed?
line-before = Before
line-this-hand = This round
line-total = Total
line-now = Now
choice-nobody = Nobody yet
ask-who-is-winning = These are the scores so far. Tap the player who is winning.
look-who-is-winning = Points come from cards that you were left with. Do you want many, or few?
lowest-leads = Points are bad, so the lowest score is best. That is { $total }, for { $who }.
ask-goes-out =
    Add up the scores. { YOU($who) ->
        [yes] Are you
       *[no] Is { $who }
    } out?
look-totals = Add the two numbers in that player’s column, and compare with { $limit }.
total-against-limit =
    That makes { $total } for { $who }. { $out ->
        [yes] At { $limit } or more, a player is out.
       *[no] It is still under { $limit }, so not out.
    }
ask-who-wins = The round has been scored. Who has won the match?
ask-who-ends-best = That was the last round. Who wins the match?
look-who-is-in = Look at the totals. Who is still under { $limit }?
several-still-in = With { $count } players still under { $limit }, the match goes on.
ask-buys-back = You have just gone out. May you buy back in?
you-may-return = With { $count } players still in, the match goes on, so you may buy back in.
too-late = It is too late to buy back in.
out-for-good = With { $total } you are out for good. These rules have no buying back in.
ask-return-score = You buy back in. What is your score now?
you-return = You come back on { $score }, the highest score still under { $limit }.

## A lesson that is written wrongly

cards-do-not-add-up =
    A player who { $opened ->
        [yes] has opened
       *[no] has not opened
    } cannot hold { $held } cards before drawing, with { $laid } on the table. Each of the two players was dealt 13.
question-has-no-meld = This question needs a meld, and { SHORT($cards) } offers none.
question-needs-you-out = This question needs the first seat to go out, but its total is only { $total }.
