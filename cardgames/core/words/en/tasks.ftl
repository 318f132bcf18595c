yes = Yes
no = No
puzzle-too-big = This puzzle has more than { $limit } positions to search. Use fewer cards that fit together.

## Dealing by hand. $start is the seat counted from, and $who is the right answer.

whose =
    { YOU($start) ->
        [yes] your
       *[no] { $start }’s
    }
way-round =
    { $clockwise ->
        [yes] clockwise
       *[no] anticlockwise
    }
start-deals =
    { YOU($start) ->
        [yes] You are the dealer.
       *[no] { $start } is the dealer.
    }
imagine-the-seat =
    { YOU($start) ->
        [yes] You sit at the bottom, facing the table. Who is at your left hand, and who is at your right?
       *[no] Imagine sitting where { $start } sits, facing the table. Who is at your left hand, and who is at your right?
    }
sits =
    { $where ->
        [same] It cannot be { $who }.
        [across] That seat is not next to { $start }.
       *[other] That seat is on { whose } { $where }.
    }
cuts-ask = { start-deals } Tap the player who cuts.
cuts-because = The player on { whose } { $side } cuts, and that is { $who }.
leads-ask = { start-deals } Tap the player who goes first.
leads-because = Play starts on { whose } { $side }, with { $who }, and goes { way-round }.
deals-next-ask = { $start } dealt last time. Tap the player who deals next.
deals-next-because = The deal passes to { whose } { $side }, so it goes to { $who }.
first-card-ask = { start-deals } Tap the player who gets the first card.
first-card-because = The first card goes to { whose } { $side }, to { $who }.
next-card-ask = Tap the player who gets the next card.
next-card-because = The cards go round { way-round }, so after { $start } the next is for { $who }.
deal-goes-on =
    The deal goes on like that until everyone has { $each }{ $up ->
        [0] {""}
        [one] , and one card is turned face up
       *[other] , and { $up } are turned face up
    }.

dealer-is =
    { YOU($start) ->
        [yes] You are the dealer.
       *[no] { $start } is the dealer.
    }
paper-cuts-ask = { dealer-is } Who cuts the cards?
paper-leads-ask = { dealer-is } Who plays first?
paper-deals-next-ask = { $start } dealt last time. Who deals next?

## Italian at the table

phrase-heard = Fox says: «{ $italian }»
phrase-ask = What does Fox say?
phrase-look = Look at what Fox does. Which word tells that?
phrase-means = «{ $italian }» means “{ $english }”

## Plays to watch

watch-onward = Next
read-first = Remember this rule. A question about it comes next.
read-first-silence = {""}
