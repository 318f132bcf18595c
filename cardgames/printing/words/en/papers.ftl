## The files

rule-card = Rule card
rule-card-about = All the rules on one page.
worksheets = Worksheet
worksheets-about =
    Ten problems on two sides, in { $versions ->
        [one] one version
       *[other] { $versions } versions
    }.
answer-key = Answer key
answer-key-about = Every answer, with the reason for it.
score-sheet = Score sheet
score-sheet-about = One for each table.
lesson-plan = Lesson plan
lesson-plan-about = 45 minutes for 28 pupils, with no devices.
italian-deck = Italian deck
italian-deck-about = Forty cards to cut out, on four pages.

folder-missing = Give a folder after --out, as in “--out kit”.
folder-is-a-file = “{ $folder }” is a file, not a folder. Give another name after --out.
cannot-write = “{ $path }” cannot be written: { $cause }.
wrote-kit = { $game } ({ $rules }):
unprintable = These signs cannot be printed, so a question mark takes their place: { $letters }

## The rule card

rule-card-foot = * This differs from the standard rules.
section-cards = The cards
section-dealing = Setting up
section-turn = Your turn
section-sweeps = Clearing the table
section-melds = Melds and opening
section-closing = Ending a round
section-scoring = Scoring
scopa-card =
    { $value ->
        [1] Ace = 1
        [8] Jack = 8
        [9] Horse = 9
        [10] King = 10
       *[other] { $value } { $suit }
    }
scala40-meld =
    { $kind ->
        [set] A set
        [run] A run
        [ace] A low ace
       *[joker] With a joker
    }: { $points } points

## The score sheet

who-scores = Who scores?
column-cards = Cards
column-coins = Coins
column-settebello = Settebello
column-primiera = Primiera
column-scope = Sweeps
column-re-bello = Re bello
column-napola = Napola
column-round = Round
column-total = Total
scopa-how-to-score = Use one line for each round. In each box, write the letter of whoever scores, once for every point. Then add the letters to each total.
scala40-how-to-score = Use one line for each round. Write what each hand costs, then add it to that player’s total.

## The deck

deck-suit =
    Italian deck, { $number } of { $pages }: { $suit ->
        [coins] coins (denari)
        [cups] cups (coppe)
        [swords] swords (spade)
       *[batons] batons (bastoni)
    }.
deck-how = Print at actual size, on one side of card thick enough not to see through. Cut along the dashed lines.
