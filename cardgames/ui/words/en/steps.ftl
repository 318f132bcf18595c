## Above a task, and before a remark

help-worked = Together
help-nudge = With a nudge
help-none = On your own
fresh-problem = A fresh one
lead-right = Right!
lead-wrong = Not quite.
lead-note = {""}
lead-hint =
    { $rung ->
        [1] Where to look:
        [2] The rule:
       *[other] The answer:
    }
lead-maxim = A maxim:
ruling = What the tutor says

## Buttons

hint = Hint
check = Check
pick-none = None
go-on = Go on
again = Do it again
cannot = I can’t
one-like-it = Try one like it
one-to-be-sure = One more, to be sure
your-answer = Your answer
rub-out = Rub out

## Remarks

type-a-number = Give your answer as a number, such as 12.
card-counts = { $card }, which counts { $worth } here
choose-cards-first = You have not chosen a card yet. Tap your cards first, or tap “{ pick-none }”.
allowed-but = No card has moved. The rules would allow that move.
not-the-task = But it does not do what the task asks, so try another.
right-elsewhere = (Some tables do play it that way, and there you would be right.)
found-so-far = Found so far: { $count }.
found-one = There is more to find.
found-already = You have found that one already. Look for another.
found-them-all = That is all of them: { $count }.
wait-your-turn = It is not your turn yet. Watch what the others play.
by-whom = { $who }:

## Hints

look-at-everything = Look at each of your cards in turn. What is the most they can do together?
advise-cannot = So tap “{ cannot }”.
advise-number = So answer { $number }.
advise-pick =
    { COUNT($cards) ->
        [0] So tap “{ pick-none }”.
       *[other] So tap { $cards }.
    }
advise-any-card = Tap any of the face-down cards.
advise-choice = So tap “{ $choice }”.
advise-spot = Tap that place.

## Other rules

other-tables = Your rules do not have this. Here is what other tables do.
other-tables-named = Just for this step: { $rules }.
does-not-apply = This step does not come up under these rules. Go on to the next, or change the rules to try it.
mastery-lapsed = “{ $skill }” is no longer mastered. Three in a row will win it back.
problem-restarted = This problem could not be opened as you left it, so it starts again.
mastery-won = You have mastered “{ $skill }”!
