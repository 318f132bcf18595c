name = Name
date = Date
answer = Your answer
or-tick = Or tick
working = How, or why not?
version = Version { $version }
worksheet-foot = Set { $seed }, version { $version }, side { $side }
key-foot = For the worksheet marked “Set { $seed }, version { $version }”.
your-cards = Your cards

## The key

these-cards = { $cards }
or-answer = Or: { $answer }
one-way = Yes. One way: { $steps }
suggests = Likely mistake behind “{ $answer }”: { $mistake }.
watch-for = Watch for { $mistakes }.
quoted = “{ $item }”
every-one-of = All of these: { $steps }

## Printing from the browser

sheet-print = Print
sheet-print-about = To make a PDF, choose “Save as PDF” in the window that opens.
sheet-no-cards = No cards
