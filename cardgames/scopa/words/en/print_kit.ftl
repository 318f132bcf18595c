section-cards = The cards
section-dealing = Setting up
section-turn = Your turn
section-sweeps = Clearing the table
section-scoring = Scoring
kit-card =
    { $value ->
        [1] Ace = 1
        [8] Jack = 8
        [9] Horse = 9
        [10] King = 10
       *[other] { $value } { $suit }
    }
column-cards = Cards
column-coins = Coins
column-settebello = Settebello
column-primiera = Primiera
column-scope = Sweeps
column-re-bello = Re bello
column-napola = Napola
column-total = Total
kit-how-to-score = Use one line for each round. In each box, write the letter of whoever scores, once for every point. Then add the letters to each total.
plan-aim = Pupils read the Italian cards, find captures by adding in their heads, and play and score a round.
plan-bring = { $tables } Italian decks. Print the cut-out deck { $tables } times, and cut it beforehand. Ordinary packs will do too: the rule card says how.
plan-cards-title = Meet the cards.
plan-cards-do = Each table sorts its deck into the four suits, then puts each suit in order. Call out a value, and have everyone hold up a card that is worth it.
plan-taking-title = Taking cards.
plan-taking-do = Hand out the rule cards. Go through the three examples on the next page, and have each table lay out the same cards.
plan-play-title = Play a round.
plan-play-do = Each table picks a dealer and follows “Setting up” on the rule card. Keep hands face up at first, and have pupils say every capture aloud. A quick table deals again.
plan-count-title = Count the points.
plan-count-do = Each table goes through its piles and fills in the first line of the score sheet, one column at a time. The rules for each point are at the foot of that sheet.
left-on-table = Left on the table
paper-ask-value = What is each card worth in Scopa? Write the number under it.
paper-ask-what-it-takes = You play your card. Circle what it takes from the table, if anything.
paper-ask-leftovers = The round is over. { $took } made the last capture. { $played } played the last card. Who gets what is left?
paper-goal-plays-card = You play { $card }. Circle what it takes from the table.
paper-goal-captures = Which of the table cards can you take?
paper-goal-sweeps = Which of your cards makes a scopa?
paper-goal-sweeps-or-cannot = Can you make a scopa? If so, circle the card that you play.
paper-goal-plays = Make any move that the rules allow. Circle the card that you play, and anything that it takes.
paper-goal-every-move = Write down every move that the rules allow.
paper-goal-best = Which capture helps your score most? Circle the card that you play, and what it takes.
paper-goal-safe = Play so that Fox cannot make a scopa next. Circle the card that you play, and anything that it takes.
paper-ask-suit = Circle every card of { suit-name }.
paper-ask-worth = Circle every card that is worth { $value }.

## The unit. It states no rule, since the rules in use may be any.

unit-cards-title = The cards and the deal
unit-cards-maths = Pupils count the signs on a card, match each picture to a number, put the values from 1 to 10 in order, and share cards out equally.
unit-cards-italian = Pupils name the four suits (denari, coppe, spade, bastoni) and the three pictures (fante, cavallo, re), and count from uno to dieci.
unit-cards-do = Each table sorts its deck into suits, and puts each suit in order. Call out a card in Italian, and have every table hold it up. Then each pupil deals once, following the rule card, while the others check.
unit-taking-title = Taking cards
unit-taking-maths = Pupils split a number into two or more parts, add in their heads, and search in an orderly way for every sum that fits.
unit-taking-italian = Pupils say each capture as a whole sentence with “prendo”, and read a sum aloud with “più” and “fa”.
unit-taking-do = One pupil turns up six cards and shows a seventh. The others write down everything that it could take, and compare their lists. Then pairs play with their hands face up, and say each capture aloud.
unit-sweeps-title = Making a scopa
unit-sweeps-maths = Pupils keep a running total of the table, find the missing number that would clear it, and explain why a move is safe or risky.
unit-sweeps-italian = Pupils ask whose turn it is, and give and follow short commands such as “cala” and “prendi”.
unit-sweeps-do = Tables play a whole round. After each move, the player says what the table adds up to, and the next player says which card would clear it, if any would.
unit-scoring-title = Scoring
unit-scoring-maths = Pupils sort and count their cards, compare amounts, add several numbers, and keep a running score in a table.
unit-scoring-italian = Pupils compare with “più” and “meno”, count up to quaranta, and ask and say who has won.
unit-scoring-do = Tables play a round, and fill in the score sheet one column at a time. Each table then leaves its piles where they are, and checks the score of the next table.
