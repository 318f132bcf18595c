## Reading a set

set-untitled = Exercises
set-exercise = The exercise’s number
set-words-long = This text has { $length } characters, and the limit is { $limit }. Please shorten it.
set-full = A set holds up to { $limit } exercises. Start another set for the rest.
set-too-large = This set has too much text to fit in a link. Shorten the words, or start another set.
set-unreadable = These exercises cannot be opened. { $cause }
set-other-kind = That is not a set of exercises.
set-link-cut = The link to these exercises is damaged or cut short. Ask for it again, and copy all of it.
set-empty = This set has no exercises yet.

## Playing a set

set-passed-over = Exercise { $number } does not fit the rules in use, so it is left out. { $cause }
set-number-of = Exercise { $number } of { $count }
set-next = Next
set-previous = The exercise before
set-skip = Skip this exercise
set-ended = That was the last exercise.
set-from-the-start = Back to the first
