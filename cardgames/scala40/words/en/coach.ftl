coach-sign = { SHORT($card) }
coach-no-turn = There is no move to choose: the turn does not belong to { TE($who) }.
coach-one-decision = The coach judges one thing at a time: a draw from the stock, or the moves up to one discard.

## What to notice

coach-look-discard = Look at { $card } on the discard pile. Could you put it on the table in this turn?
coach-look-close =
    { $count ->
        [one] You hold just one card. What happens when it is gone?
       *[other] You hold { $count } cards. How many of them could you get rid of right now?
    }
coach-look-forty = You need { $short } points to open. Look for sets and runs in your hand, and add them up.
coach-look-table-joker = Look at the joker in { SHORT($meld) }. Which card does it stand for?
coach-look-joker = You hold a joker. Do you really need to play it yet?
coach-look-threat =
    { YOU($who) ->
        [yes] You have
       *[no] { $who } has
    } only { $count ->
        [one] one card
       *[other] { $count } cards
    } left. What would your own cards cost if the round ended now?
coach-look-next = The next turn goes to { TE($who) }. Which of your cards would be welcome there?
coach-look-table = You have opened. Look for melds in your hand, and for cards that fit the melds on the table.
coach-look-pairs = Look for cards that go together: the same number, or close in the same suit. Which are left over?
coach-look-owed = You took { $card }, so it must reach the table. Is there a way?
coach-look-freed = The joker you freed must reach the table. Is there a way?
coach-look-last-card = You may not close until everyone has had a turn. What could you still discard?

## Principles

coach-on-unopened = Under these rules, the discard pile is only for players who have opened.
coach-on-one-card = Under these rules, a player with one card always draws from the stock.
coach-on-taking = Take the discard when you can put it on the table at once. A sure card is better than a surprise.
coach-on-taking-to-open = Before you open, take the discard only if it goes in the melds that make your 40.
coach-on-taking-costs = A discard that you can play is not always worth it. Think about what you would have left.
coach-on-keeping = Here you may keep the discard. Take it when it helps you more than a new card is likely to.
coach-on-closing = Close as soon as you can. You score 0, and everyone else counts their cards.
coach-on-opening = Open as soon as you can. If someone closes before you open, it costs you at least 100.
coach-on-building = Until you can make 40, keep your melds and the cards that go together. High ones get you there sooner.
coach-on-swapping = If you hold the card that a joker stands for, swap it in. A joker fits many more places.
coach-on-joker = A joker can finish a meld for you later. Spend it when it gets other cards down, or when someone is about to close.
coach-on-spare = To close, you need a last card to discard. Sometimes it pays to keep one back.
coach-on-laying = Once you have opened, put cards down. Only the ones left in your hand count against you.
coach-on-shedding = When someone is about to close, get rid of the cards that cost most.
coach-on-staying-in = Near the limit, add up your hand. Keep it cheap enough to stay in the match if someone closes.
coach-on-guarding = Your discard is the next player’s chance. Try not to hand over a useful card.
coach-on-discarding = Keep the cards most likely to make a meld. Of the rest, let the highest go first.
coach-on-back = Nothing is final until your turn ends. If you are stuck, take a step back.

## Why to draw, or to take

coach-must-draw =
    { $one_card ->
        [yes] You hold just one card, so under these rules you must draw from the stock.
       *[no] You have not opened yet, so under these rules you must draw from the stock.
    }
coach-take-useless = You could not put { $card } on the table in this turn.
coach-take-short = You could not open with { $card } in this turn.
coach-take-melds = With { $card } you can lay { SHORT($meld) }.
coach-take-attaches = You can attach { $card }, making { SHORT($meld) }.
coach-take-frees = You can swap { $card } for a joker on the table.
coach-take-stays = You would not put { $card } on the table in this turn, and the stock is a better chance.
coach-take-keeps = You may keep { $card } for later, and it is likely to help more than a card from the stock.
coach-take-spends-joker = Taking { $card } uses up a joker, which could help you more later.
coach-take-leaves-two = Taking { $card } leaves you just { SHORT($kept) }, too few to make a meld and still have a card to discard.

## Why to play to the table

coach-closes = You can get rid of every card in this turn, and close!
coach-opens = That makes { $points }: you open, so you no longer risk 100 points.
coach-cannot-open =
    { $points ->
        [0] You have no meld{ without-joker } yet.
       *[other] Your melds{ without-joker } make only { $points } so far.
    }
coach-cannot-open-yet = Opening now would leave you no discard that the rules allow.
coach-frees-joker = { $card } frees a joker for you.
coach-keeps-joker = Keep a joker in your hand: it can finish your next meld.
coach-keeps-a-spare = { $card } fits the table, but keep it: you will need a last card to discard.
coach-sheds-joker = { $who } may close soon, and a joker in your hand would cost 25.
coach-lays =
    That gets { $count ->
        [one] a card
       *[other] { $count } cards
    } out of your hand, worth { $points }.
coach-dead-end = From here there is no way to finish your turn.

## Why this discard

coach-only-discard = { $card } is the only card you may discard.
coach-no-gift = Do not discard { $card }: { $who } could take it and play it.
coach-watches = { $who } took { SHORT($picked) } earlier, and may want { SHORT($card) } too, so keep it.
coach-sheds = { $who } may close soon, and { $card } would cost you { $points }.
coach-stays-in = Your hand will cost only { $points }, and it takes { $room } to put you out of the match.
coach-twin = You hold { $card } twice, and a meld can use only one.
coach-lone = { $card } goes with nothing in your hand, and would cost { $points }.
coach-lone-unopened = { $card } goes with nothing in your hand.
coach-dead-pair = { SHORT($pair) } needs { $outs }, and those have all been played.
coach-keeps-pair = You can spare { SHORT($card) } more easily than { SHORT($pair) }, which needs only { $outs }.
coach-saves = Without { $card }, your hand costs { $points } less.
coach-not-needed = Your melds do not need { $card }.

## What a play threw away

coach-missed-take = You could have taken { $card } from the discard pile.
coach-missed-close = You could have emptied your hand and closed in this turn.
coach-missed-opening = You could have opened with { $points }. Until you open, you risk 100.
coach-missed-swap = You could have freed the joker in { SHORT($meld) }.
coach-threw-joker = You threw away a joker, the most useful card there is.
coach-spent-joker = You played a joker that you could have saved for your next meld.
coach-left-in-hand =
    You could have put down { $count ->
        [one] one more card
       *[other] { $count } more cards
    }.
coach-left-with-two = You kept just { SHORT($kept) }, too few to make a meld and still have a card to discard.
coach-gave = { $card } fits the table, so { $who } could take it and play it.
coach-broke-meld = Without { $card } your melds make { $points }. You could have kept { $before }.
coach-broke-pair = You split up { SHORT($pair) }, which needed only { $outs }.
coach-risked-match = The cards you kept cost { $points }, enough to put you out of the match. You could have got that down to { $least }.
coach-kept-dear = The cards you kept would cost { $points }. You could have got that down to { $least }.
coach-kept-dear-late = { $who } was near closing, and your cards cost { $points }. You could have got that down to { $least }.

## Why to break up a meld

coach-splits-to-open = Split up { SHORT($meld) } to make { SHORT($made) }. Kept together, they would get you only to { $points }.
coach-splits =
    Split up { SHORT($meld) } to make { SHORT($made) }. { COUNT($kept) ->
        [0] You still get rid of all those cards.
       *[other] That way you keep { SHORT($kept) } to build on.
    }
coach-breaks-low = { SHORT($meld) } is worth only { $points }. Break it up, because your other cards are more likely to reach 40.
coach-breaks-last = You cannot lay { SHORT($meld) }, because you must keep a card to discard. So one of them has to go.

## What is worse about a play that has not been made

coach-worse-no-close = You can get rid of every card in this turn, and this does not.
coach-worse-no-take = With { $card } from the discard pile, you can close in this turn.
coach-worse-passes = It passes up { $card }, which you can use, for a card that you may not want.
coach-worse-no-opening = You can open with { $points } now. If you wait, you risk 100 points.
coach-worse-throws-joker = It throws away a joker, the most useful card there is.
coach-worse-no-joker = It leaves you with one joker fewer for your next meld.
coach-worse-more-cards =
    It leaves { $count ->
        [one] one more card
       *[other] { $count } more cards
    } in your hand.
coach-worse-two-left = It leaves you just { SHORT($kept) }, too few to make a meld and still have a card to discard.
coach-worse-gives = { $card } fits the table, so { $who } could take it and play it.
coach-worse-melds = Without { $card } your melds make { $points } instead of { $before }.
coach-worse-pair = It splits up { SHORT($pair) }, which needs only { $outs }.
coach-worse-dearer = The cards that it keeps would cost you { $points } instead of { $least }.
