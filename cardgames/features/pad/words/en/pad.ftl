pad-title-of = { $game } scores

## Starting

pad-new = New pad
pad-new-title = New score pad
pad-pitch = Play with real cards. The pad adds up, and says who has won.
pad-game = Game
pad-name = Name { $number }
pad-player = Player { $number }
pad-partners = Partners score together, so put both names in one box.
pad-start = Start
pad-back = Back to the score pad
pad-name-twice = “{ $name }” is there twice. Add a letter to tell them apart.
pad-old-is-kept = The pad that you have now is kept, with the earlier ones.

## Keeping score

pad-totals = Totals
pad-winner = wins
pad-out = out
pad-points-for = Points for { $who }
pad-count = { $count }
pad-blank = –
pad-entry = { $who }: { $entry }
pad-write = Write it down
pad-written = Written down.
pad-standing = Totals: { $totals }.
pad-see-rules = See these rules
pad-rounds-about = The small numbers are running totals. To correct a line, tap its number.
pad-who-sits-out = Is anyone sitting this one out?
pad-away = Sits out
pad-sat-out = { $who } sat this one out.
pad-too-many-away = It takes at least two to play. Too many are sitting out.
pad-ask-referee = Count the cards
pad-end = End the match
pad-play-on = Play on
pad-played-on = The match goes on.

## The players

pad-players = Rename or add a player
pad-players-title = Who is playing
pad-newcomer = Is someone joining now?
pad-newcomer-name = Their name
pad-starts-on = Starting score
pad-start-of = Starting score for { $name }
pad-take-off = Take { $name } off the pad
pad-start-missing = What score does { $name } start on? If none, give 0.
pad-start-too-high = { $name } cannot start on { $total }: the match would already be over for them. Give a lower score.
pad-joined = { $who } joined on { $total }.
pad-joined-later = { $who } joined here.
pad-start-follows = If you keep the score that is offered, it follows any correction to an earlier line.

## Counting at the table

pad-count-the-rest = { $who } has the rest.
pad-count-rest = { $who } has the rest: { $count }.
pad-count-over = There are only { $total } in all, not { $given }.
pad-count-blank = The number for { $who } is missing.
pad-count-unanswered = Tap an answer.
pad-work-it-out = Work it out
pad-count-on = Go on counting
pad-pick-cards = Pick every card instead

## From the referee

pad-from-title = Score pad · { $round }
pad-from-hand = Whose hand is it?
pad-from-round =
    { $one ->
        [yes] Tap the result to write it down.
       *[no] Tap the right result to write it down.
    }
pad-from-who = Who is { $side } ({ $entry })?
pad-from-again = Choose the names again
pad-from-corrects = This deal is already on the pad, so the new result takes the place of the old one.
pad-from-new = No, it is a new deal
pad-from-closing = The referee was told how this one ended: “{ $mark }”. The pad counts it that way.
pad-from-other-rules = The pad counts it under its own rules: { $rules }.
pad-from-other-sides = The score pad has { $count } sides, so this count cannot go on it.
pad-from-put = It is in the box for { $who }.
pad-from-written = Written on the score pad.

## Earlier pads

pad-earlier = Earlier pads and wins
pad-earlier-title = Earlier pads
pad-earlier-none = When you start a new pad, the old one is kept here.
pad-wins-at = Who has won most at { $game }
pad-wins-won = Won
pad-wins-played = Played
pad-won-by = { $game }: { $who } won
pad-unfinished = { $game }: not finished
pad-begun = Begun on { $date }.
pad-dated = { $date }. { $totals }
pad-cannot-be-read = A pad that cannot be read
pad-reopen = Put it back on the pad
pad-forget-sure = Remove this pad for good? It will no longer count towards who has won most.
pad-earlier-gone = That pad is not among the earlier ones in this browser.
pad-earlier-full = There is room for { $limit } earlier pads. Remove one of them first.

## Correcting

pad-rewrite = Save
pad-rewritten = Corrected.
pad-unsaved = These changes are not saved yet.
pad-cancel = Cancel
pad-remove = Remove
pad-remove-no = No, keep it
pad-remove-yes = Yes, remove it
pad-removed = Removed.
pad-uncounted = Kept, but not counted.
pad-aside-entries = Already out, so kept but not counted ({ $entries }).
pad-aside-choice = A choice that is no longer needed is kept in case ({ $who }: { $choice }).
pad-some-aside = After this change, some scores or choices no longer count. They are kept, and noted under their lines.

## The file

pad-export = Save for a spreadsheet (CSV)
pad-note = Note
pad-total = Total
pad-csv-marks = { $entries }.
pad-csv-uncounted = Not counted ({ $entries }).
pad-csv-rules = { $game }, { $name } ({ $rules }).

## When things go wrong

pad-look-at = Look again at the points for { $who }. { $cause }
pad-full = A pad has room for { $limit } lines.
pad-changed = The pad has just been changed in another tab, so nothing was saved here. Look at it, and try again if you need to.
pad-unreadable = The score pad kept in this browser cannot be read. { $cause } If you start a new one, it is kept as it is with the earlier pads.
store-pad = the score pad
store-earlier-pads = earlier score pads
