no-such-card = There is no card “{ $typed }”. { $how }
too-many-copies =
    “{ $typed }” appears too often: { $copies ->
        [one] the deck has only one { BARE($card) }
       *[other] the cards hold only { $copies } of { $card }
    }.
one-card = One card is needed here, but “{ $typed }” names { $count }.
too-long = That text has { $length } characters. The limit is { $limit }.
bad-value = “{ $typed }” will not do for “{ $option }”. Give { $choices }.
number-between = a whole number from { $low } to { $high }
unnamed-part = “{ $typed }” needs a name in front of it, as in “hand: { $typed }”.
part-twice = “{ $typed }” is given twice. Give it once.

did-you-mean = Did you mean “{ $name }”?
choose-from = Choose from { $names }.
unknown-preset = There are no rules called “{ $typed }”. { $advice }
game-not-taught = { $game } is a different game, and we do not teach it.
unknown-option = There is no option called “{ $typed }”. { $advice }
unknown-part = A position has no part called “{ $typed }”. { $advice }
unknown-rule = There is no rule called “{ $typed }”. { $advice }
unknown-move = There is no move called “{ $typed }”. { $advice }
unknown-game = There is no game called “{ $typed }”. { $advice }
unknown-skill = There is no practice called “{ $typed }”. { $advice }
unknown-setting = There is no setting called “{ $typed }”. { $advice }
unknown-choice = “{ $typed }” is not one of the choices. { $advice }

record-damaged = This record is damaged and cannot be read ({ $cause }).
record-lacks = This is not a whole record of a match: its “{ $part }” is missing or damaged.
record-version = This record is in version { $version } of the format, which this cardgames cannot read. Try a newer cardgames.
record-too-many = This record has { $count } moves. The limit is { $limit }.
record-other-game = This is not a record of { $game }.
record-bad-move = Move { $number } of this record cannot be played. { $cause }

unknown-strategy = There is no strategy called “{ $typed }”. { $advice } You can also give a function of your own, without quotes.
strategy-failed = The strategy “{ $name }” { $fault } To see the position, run { $game }.position("{ $line }")
strategy-raised = stopped with an error ({ $error }).
strategy-illegal = returned { $move }, which is not a legal move. { $cause }
strategy-no-move = returned { $move }, which is not a move. It must return one of view.moves().
strategy-not-in-view = asked for view.{ $part }, but a view has no such part. It holds only what one player may know: { $parts }.
strategy-went-back = took a step back, so its turn might never end. It must choose from view.moves().
strategy-endless = had still not finished the round after { $count } moves.
strategy-endless-match = had still not finished the match after { $count } rounds.
strategy-not-playing = No strategy called “{ $typed }” played in this tournament. { $advice }
strategy-against-itself = “{ $name }” did not play against itself. To measure that, enter it twice.
strategy-count = Give a list of 2 to { $limit } strategies, such as ["random", "greedy"].
deals-or-matches = Give either the number of deals or the number of matches, not both.
no-partners = { $game } is not played with partners.
needs-a-view = This needs the view from one seat, not a whole position, which also holds the hidden cards. Give it position.view(position.turn).
