house-title-of = Our { $game } rules
house-pitch = Every family plays its own way. Answer a few questions, and the lessons, the matches and the referee will play yours.
house-find = Find our { $game } rules
house-yours = Your rules
house-not-kept = Not named or kept yet
house-in-use = In use
house-nearest = Which is nearest to your game?
house-nearest-about = If you are not sure, take the first. Then { $count } quick questions will make it yours.

## Asking

house-back = Back
house-skip = Leave this answer as it is
house-question-of = Question { $number } of { $count }
house-answers = Answers
house-next = Next question
house-see = Finish and see our rules
house-other = Or another number
house-number-between = Type a whole number from { $low } to { $high }.
house-refused = That does not go with another of your answers. { $cause } Nothing has changed.
house-comes-along = To go with your last answer, something else has changed too. { $changes }

## The result

house-name = A name, to save these rules
house-name-hint = Grandma’s rules
house-play = Use these rules now
house-keep = Save under this name
house-delete = Delete
house-link = A link for the family
house-compared = Compared with standard
house-same = These are exactly the standard rules.
house-standard-says = Standard: { $rule }
house-change = Change an answer
house-more = { $count } more questions
house-fewer = Fewer questions
house-now-playing =
    The lessons, the matches and the referee now follow “{ $name }”.{ $kept ->
        [yes] {" "}These rules are kept in this browser.
       *[no] {""}
    }
house-now-kept = “{ $name }” is kept in this browser.
house-no = No, leave it
house-replace-sure = You already keep { $names }, with the same name or the same rules. Shall these take their place?
house-replace-yes = Yes, replace
house-delete-sure = Delete “{ $name }” from this browser?
house-delete-yes = Yes, delete
house-deleted = “{ $name }” is deleted. If that was a slip, save it again before you leave this page.

## When things go wrong

house-bad-link = This link to house rules cannot be read. { $cause }
house-erase = Erase them
house-erase-sure = Erase all the house rules kept in this browser, for good?
house-erase-yes = Yes, erase them
store-houses = named house rules
