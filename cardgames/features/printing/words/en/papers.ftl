## The files

rule-card = Rule card
rule-card-about = All the rules on one page.
worksheets = Worksheet
worksheets-about =
    Problems on two sides, in { $versions ->
        [one] one version
       *[other] { $versions } versions
    }.
answer-key = Answer key
answer-key-about = Every answer, with the reason for it.
score-sheet = Score sheet
score-sheet-about = One for each table.
lesson-plan = Lesson plan
lesson-plan-about = { $minutes } minutes for { $pupils } pupils, with no devices.
table-italian = Italian at the table
table-italian-about = The cards’ names, and what is said in play.
table-italian-said = What is said
table-italian-foot = In pairs: one reads a phrase aloud, and the other shows it with the cards.
italian-deck = Italian deck
italian-deck-about = Forty cards to cut out, at their true size.

## Writing them

folder-missing = Give a folder after --out, as in “--out kit”.
folder-is-a-file = “{ $folder }” is a file, not a folder. Give another name after --out.
cannot-write = “{ $path }” cannot be written: { $cause }.
wrote-kit = { $game } ({ $rules }):
unprintable = These signs cannot be printed, so a question mark takes their place: { $letters }

## The rule card

rule-card-foot = * This differs from the standard rules.

## The score sheet

who-scores = Who scores?

## The deck

deck-suit =
    Italian deck, { $number } of { $pages }: { $suit ->
        [coins] coins (denari)
        [cups] cups (coppe)
        [swords] swords (spade)
       *[batons] batons (bastoni)
    }.
deck-page = Italian deck, { $number } of { $pages }.
deck-how = Print at actual size, on one side of card thick enough not to see through. Cut along the dashed lines.
