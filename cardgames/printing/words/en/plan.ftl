# A plan states no rule in words of its own: what it has the teacher say comes from the rulebook.

minutes = { $minutes } minutes
plan-foot = Nothing here needs a device or a network. If you have a projector, the lessons are under “For teachers”, then “Present”.
before-the-lesson = Before the lesson
the-lesson = The lesson
ready-aim = Aim.
ready-print = Print.
ready-cards = Cards.
ready-room = Room.
to-print =
    { $pupils } worksheets on both sides{ $versions ->
        [one] {""}
       *[other] , mixing the { $versions } versions
    }, { $pairs } rule cards, { $tables } score sheets, and the answer key for yourself.
the-room =
    { $pupils } pupils at { $tables } tables of { $each }, { $partners ->
        [yes] playing in pairs with partners opposite
       *[no] each playing for themselves
    }. Everyone needs a pencil.
say = Say:
project =
    With a projector: { $count ->
        [one] lesson
       *[other] lessons
    } { $lessons }.
examples = Three examples to show
examples-how = Hold up these cards, or write them on the board. Let each table agree on an answer before you give the reason.

worksheet-title = Worksheet.
worksheet-do = Pupils do the front alone, with the rule card to help, then explain one answer to a neighbour. Walk round with the key. The back is for those who finish early, or for homework.
close-title = Finish.
close-do = Ask two tables which rule caught them out, and find it together on the rule card. Collect the cards and the worksheets.

scopa-aim = Pupils read the Italian cards, find captures by adding in their heads, and play and score a round.
scopa-bring = { $tables } Italian decks. Print the cut-out deck { $tables } times, and cut it beforehand. Ordinary packs will do too: the rule card says how.
scopa-cards-title = Meet the cards.
scopa-cards-do = Each table sorts its deck into the four suits, then puts each suit in order. Call out a value, and have everyone hold up a card that is worth it.
scopa-taking-title = Taking cards.
scopa-taking-do = Hand out the rule cards. Go through the three examples on the next page, and have each table lay out the same cards.
scopa-play-title = Play a round.
scopa-play-do = Each table picks a dealer and follows “Setting up” on the rule card. Keep hands face up at first, and have pupils say every capture aloud. A quick table deals again.
scopa-count-title = Count the points.
scopa-count-do = Each table goes through its piles and fills in the first line of the score sheet, one column at a time. The rules for each point are at the foot of that sheet.

scala40-aim = Pupils spot sets and runs, add them up to see whether they can open, and play and score a round.
scala40-bring = For each of the { $tables } tables, two ordinary 52-card packs and four jokers, shuffled together.
scala40-melds-title = Sets and runs.
scala40-melds-do = Hand out the rule cards, and show example 1 on the next page. Each table turns up 20 cards and races to find one set and one run.
scala40-opening-title = Opening.
scala40-opening-do = Show examples 2 and 3. Each table then builds melds that are worth just enough to open, and the next table checks the sum.
scala40-play-title = Play a round.
scala40-play-do = Each table picks a dealer and follows “Setting up” on the rule card. Keep hands face up, so that pupils can help each other. Send any question about the discard pile or jokers to the rule card.
scala40-count-title = Count the hands.
scala40-count-do = Where someone has closed, fill in the first line of the score sheet. At the other tables, pupils work out what they would score if someone closed now.
