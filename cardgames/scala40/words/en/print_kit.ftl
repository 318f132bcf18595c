section-dealing = Setting up
section-turn = Your turn
section-melds = Melds and opening
section-closing = Ending a round
section-scoring = Scoring
kit-meld =
    { $kind ->
        [set] A set
        [run] A run
        [ace] A low ace
       *[joker] With a joker
    }: { $points } points
column-round = Round
column-total = Total
kit-how-to-score = Use one line for each round. Write what each hand costs, then add it to that player’s total.
plan-aim = Pupils spot sets and runs, add them up to see whether they can open, and play and score a round.
plan-bring = For each of the { $tables } tables, two ordinary 52-card packs and four jokers, shuffled together.
plan-melds-title = Sets and runs.
plan-melds-do = Hand out the rule cards, and show example 1 on the next page. Each table turns up 20 cards and races to find one set and one run.
plan-opening-title = Opening.
plan-opening-do = Show examples 2 and 3. Each table then builds melds that are worth just enough to open, and the next table checks the sum.
plan-play-title = Play a round.
plan-play-do = Each table picks a dealer and follows “Setting up” on the rule card. Keep hands face up, so that pupils can help each other. Send any question about the discard pile or jokers to the rule card.
plan-count-title = Count the hands.
plan-count-do = Where someone has closed, fill in the first line of the score sheet. At the other tables, pupils work out what they would score if someone closed now.
top-discard = Top discard
hand-so-far =
    Your hand. You have { $opened ->
        [yes] opened.
       *[no] not opened.
    }
paper-ask-find-meld = Circle cards that make one meld.
paper-ask-completes = Which card makes a meld with yours?
paper-goal-opens = You have drawn. Can you open? If so, with which melds, and for how many points?
paper-goal-uses-discard = Your turn begins. May you take the top discard, and can you play it in this turn?
paper-goal-frees-joker = You have drawn. Can you free the joker and play it, all in this turn?
paper-goal-attaches = You have drawn. Can you attach a card to a meld on the table in this turn?
paper-goal-closes = You have drawn. Can you close in this turn?
paper-advise-take-discard = Take { SHORT($card) }.
paper-goal-lays = You have drawn. Can you lay a meld from your hand as it is? If so, which?
paper-goal-discards = You have drawn. Circle a card that you may discard.
paper-goal-takes-a-turn = Your turn begins, and you do not want the top discard. What do you do first?
paper-advise-draw = Draw a card from the stock.

## The unit. It states no rule, since the rules in use may be any.

unit-melds-title = Sets and runs
unit-melds-maths = Pupils sort by two properties, rank and suit, continue a sequence in both directions, and say why a group does or does not follow a pattern.
unit-melds-italian = Pupils name the four suits (cuori, quadri, fiori, picche), the pictures (fante, donna, re) and the two kinds of meld (tris, scala).
unit-melds-do = Each table turns up 20 cards and races to find one set and one run, naming the cards in Italian. Then each pupil deals once, following the rule card, and everyone sorts their hand into possible melds.
unit-opening-title = Opening with 40
unit-opening-maths = Pupils add several numbers in their heads, use multiplication for a set, and work out how far a total is from 40.
unit-opening-italian = Pupils count up to quaranta and beyond, ask what a meld is worth, and announce their own moves.
unit-opening-do = Each table builds melds that are worth just enough to open, in as many ways as it can, and the next table checks the sums. Then they deal, and play with their hands face up until everyone has opened.
unit-jokers-title = Jokers and the discard pile
unit-jokers-maths = Pupils find the missing term of a sequence, let one card stand for an unknown, and plan several steps before they act.
unit-jokers-italian = Pupils tell a turn in order with “prima” and “poi”, using the verbs pescare, raccogliere and scartare.
unit-jokers-do = One pupil lays a meld with a joker in it, and the others name the card that it stands for. Then tables play with their hands face up. Before anyone takes a discard or a joker, they say where it will go.
unit-closing-title = Closing and scoring
unit-closing-maths = Pupils add up a hand by making tens, keep running totals in columns, and compare and order them.
unit-closing-italian = Pupils ask and say how many points they have, with numbers up to cento, and say who has closed.
unit-closing-do = Tables play a round to its end. Everyone counts a neighbour’s hand, and the table fills in the score sheet. If time runs out, pupils work out what they would score if someone closed now.
