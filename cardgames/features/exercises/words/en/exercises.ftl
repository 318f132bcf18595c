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

## The list

store-exercises = sets of exercises
sets-title = My exercises
sets-about = Choose the cards and the task, and add your own words. You can then present a set, print it with its key, give it as homework or share it.
sets-new = New set for { $game }
sets-kept = Your sets
sets-open = Open a set from a file
sets-backup = Back up my sets
sets-where = Your sets are kept in this browser. To use one on another computer, share it by link or file.
sets-left-alone = One of your sets is left just as it was saved. { $cause }
set-note =
    { $game }, { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }
set-not-here = That set is not in this browser. It was erased, or it is kept on another computer, where “Share or save” makes a link that opens anywhere.
set-no-such-page = A set has no page called “{ $typed }”.
set-shelf-full = This browser already keeps { $limit } sets, which is the limit. Save one as a file, and erase it to make room.
set-copy-about = This set came in a link. Keep a copy to present, print or change it.
set-copy-keep = Keep a copy
set-keep-where = Which set should it go into?
set-keep-new = A new set

## Writing a set

set-title = Title
set-title-hint = Sums for Tuesday
set-words = Your own words, if you like
set-words-hint = Pupils read this above the task.
set-not-saved = This text is not saved. { $cause }
set-saved-as-typed = Every change is saved as you make it.
set-repeated = A set cannot hold the same cards with the same task twice.
set-misfit = This does not fit the rules in use, so it is left out. { $cause }
set-add = Add an exercise
set-change = Change the cards or task
set-up = Move up
set-down = Move down
set-remove = Remove
set-removed = An exercise was removed.
set-put-back = Put it back
set-erase = Erase this set
set-erase-sure = Erase this set from this browser? Links and files that you have shared will still work.
set-erase-no = Keep it
set-back = Back to the set

## Using a set

set-present = Present
set-print = Print
set-homework = Set as homework
set-share = Share or save
set-none-fit = None of these exercises fits the rules in use.
set-left-out =
    { $count ->
        [one] Exercise { $numbers } does not fit the rules in use, so it is left out.
       *[other] Exercises { $numbers } do not fit the rules in use, so they are left out.
    }
set-for-pupils = For pupils
set-for-pupils-about = The link holds the set as it is now, with your rules and language. After a change, share a new link. To collect results, set it as homework instead.
set-pupils-link = Link for pupils
set-for-teachers = For another teacher or computer
set-for-teachers-about = Whoever opens this link or file can keep a copy, change it and see its key.
set-teachers-link = Link for teachers
set-save-file = Save as a file
set-notebook = As a lesson notebook
set-notebook-about = You can add to the notebook in Jupyter, or put it in your folder of lessons so that it is listed after ours.
set-save-notebook = Save as a notebook
