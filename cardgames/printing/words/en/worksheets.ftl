name = Name
date = Date
answer = Your answer
or-tick = Or tick
working = How, or why not?
version = Version { $version }
worksheet-foot = Set { $seed }, version { $version }, side { $side }
key-foot = For the worksheet marked “Set { $seed }, version { $version }”.

your-cards = Your cards
left-on-table = Left on the table
top-discard = Top discard
hand-so-far =
    Your hand. You have { $opened ->
        [yes] opened.
       *[no] not opened.
    }

## The engine's questions as they are put on paper, under the same keys.

dealer-is =
    { YOU($start) ->
        [yes] You are the dealer.
       *[no] { $start } is the dealer.
    }
cuts-ask = { dealer-is } Who cuts the cards?
leads-ask = { dealer-is } Who plays first?
deals-next-ask = { $start } dealt last time. Who deals next?
ask-value = What is each card worth in Scopa? Write the number under it.
ask-what-it-takes = You play your card. Circle what it takes from the table, if anything.
ask-leftovers = The round is over. { $took } made the last capture. { $played } played the last card. Who gets what is left?
goal-plays-card = You play { $card }. Circle what it takes from the table.
goal-captures = Which of the table cards can you take?
goal-sweeps = Which of your cards makes a scopa?
goal-sweeps-or-cannot = Can you make a scopa? If so, circle the card that you play.
ask-find-meld = Circle cards that make one meld.
ask-completes = Which card makes a meld with yours?
goal-opens = You have drawn. Can you open? If so, with which melds, and for how many points?
goal-uses-discard = Your turn begins. May you take the top discard, and can you play it in this turn?
goal-frees-joker = You have drawn. Can you free the joker and play it, all in this turn?
goal-attaches = You have drawn. Can you attach a card to a meld on the table in this turn?
goal-closes = You have drawn. Can you close in this turn?
advise-take-discard = Take { SHORT($card) }.

## The key

these-cards = { $cards }
takes-nothing = It takes nothing
no-way = It can’t be done
or = Or: { $answer }
one-way = Yes. One way: { $steps }
suggests = Likely mistake behind “{ $answer }”: { $mistake }.
watch-for = Watch for { $mistakes }.
quoted = “{ $item }”
