count-hand =
    { $ending ->
        [void] Nobody could close.
        [closed-in-one] The hand was closed in one turn.
       *[closed] The hand is closed.
    } { $opened ->
        [yes] You had opened.
       *[no] You had not opened.
    } What do you score?
count-hand-look = First, had you opened? If so, go card by card, and mind any aces and jokers.
choose-buy-back =
    { YOU($who) ->
        [yes] Buy back in
       *[no] { $who } buys back in
    }
choose-leave = Stay out
present-move-draw = Draw from the stock.
present-move-take = Take the discard, { SHORT($card) }.
present-move-back = Take back the last move.
has-opened = opened
not-opened = not opened
seat-is-out = out
discards-title = Discards
discards-with =
    Discard pile, { COUNT($card) ->
        [0] empty
       *[other] with { $card } on top
    }
melds = Melds on the table
no-melds = No melds yet
meld-label =
    { $run ->
        [yes] Run
       *[no] Set
    }: { BARE($cards) }{ $new ->
        [yes] , just laid, worth { $points }
       *[no] {""}
    }
lay-meld = Lay meld
discard = Discard
take-back = Take back
sort-by-rank = Sort by number
sort-by-suit = Sort by suit
move-cards = Move
move-where = Tap the place that they go to.
group = Group
ungroup = Split
find-melds = Find melds
found-no-melds = You hold no meld yet.
card-is-new = new
card-just-drawn = just drawn
card-in-group =
    in group { $number }{ $points ->
        [0] {""}
       *[other] , a meld worth { $points }
    }
toward-40-held = Hand: { $held } of 40
toward-40-both = { $points } + { $held } of 40
drop-to-lay = Drop a meld here
drop-one-card = One card cannot be laid alone. Drop it on a meld that it fits, or on the discard pile.
outline-attach = Attach { SHORT($card) }.
outline-swap = Swap { SHORT($card) }.
cancel = Cancel
toward-40 = { $points } of 40
chosen-worth = Chosen: { $points }
where-joker = Which way do you want it?
where-card = Where does your card go?
way-to-lay = { SHORT($cards) }: { $points } points
attach-low = At the low end
attach-high = At the high end
attach-to-set = Add it to the set
swap-joker = In the joker’s place
choose-one-to-discard = Tap just one card in your hand. Then tap “{ discard }”.
choose-one-to-attach = Tap just one card in your hand. Then tap the meld that you want it to join.
cheer-open = Opened!
cheer-close = Closed!
look-at-piles = A turn starts at the two piles. Could you use { $card } right now, and may you take it?
look-again = Look at what you have done in this turn. Was there a better way?
look-for-meld = Look at { $card }. Which of your cards go with it?
look-for-discard = Only the discard is left to do. Which card can you spare, and may it go?
look-at-meld = Look at { SHORT($meld) } on the table. Does a card of yours fit there?
advise-draw = Tap the stock to draw a card.
advise-take-discard = Tap { $card } on the discard pile.
advise-lay = Choose { SHORT($cards) } and tap “{ lay-meld }”.
advise-attach =
    Choose { SHORT($card) } and tap the meld { SHORT($meld) }{ $end ->
        [low] , at the low end
        [high] , at the high end
       *[any] {""}
    }.
advise-swap = Choose { SHORT($card) }, tap the meld { SHORT($meld) }, and put it in the joker’s place.
advise-discard = Choose { SHORT($card) } and tap “{ discard }”.
advise-back = Tap “{ take-back }”.
brief-lay = Lay { SHORT($cards) }.
brief-attach =
    Attach { SHORT($card) } to { SHORT($meld) }{ $end ->
        [low] , low end
        [high] , high end
       *[any] {""}
    }.
brief-swap = Swap { SHORT($card) } for the joker in { SHORT($meld) }.
brief-discard = Discard { SHORT($card) }.
