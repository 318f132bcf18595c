## Front page and contents

front-title = Learn two Italian card games
front-pitch = Never played cards? Start with { $game }. It is the easier one.
front-welcome = Welcome back!
front-start = Learn { $game } in 15 minutes
front-lessons = Lessons and play
front-result = My test result
front-rules = { $rules } · change
front-rules-about = Every family plays a little differently. If you do not know how yours plays, choose the standard rules.
front-rules-other = These are rules that you chose or were sent.
front-rules-ours = Answer a few questions about how your family plays, and learn those rules.
front-essays = Experiment in Jupyter
front-essays-about = Each of these notebooks asks a question about the games, and answers it with Python that you can change.
tonight-button = Playing tonight · 15 min
left-off = Carry on: { $game }, { $title }
front-referee = Ask the referee
front-pad = Score pad
lessons = Lessons
lesson-number = Lesson { $number }
lesson-left =
    { $count ->
        [0] Done
        [one] 1 step left
       *[other] { $count } steps left
    }
own-lessons = Your teacher’s lessons

## Walking through a lesson

well-done = Well done!
steps-left =
    { $count ->
        [one] That is the end. One step is still to do.
       *[other] That is the end. { $count } steps are still to do.
    }
finish-the-rest = Do the rest
see-the-rule = The rule

## Practice

practice = Practice
practice-about = Fresh cards every time. Get three in a row with no hints to master a skill.
practice-aim = Aim for three in a row
next-problem = Next one
enough = Stop here
skill-mastered = Mastered
skill-due = Time to review
skill-streak = { $streak } of { $needed } in a row

## Rulebook

rulebook-of = { $game } rulebook
rulebook-about = Tap a rule to try it with real cards.
tables-differ = Tables differ
worked-example = Worked example

## Progress

game-not-started = You have not started this game yet.
still-wrong = What still trips you up
times =
    { $count ->
        [one] Once
       *[other] { $count } times
    }
lessons-finished = Steps done: { $steps }. Whole lessons finished: { $done } of { $count }.
next-review = Next: review “{ $skill }”
next-practise = Next: practise “{ $skill }”
carry = Take it with you
carry-about = Everything is kept in this browser, with no account. A backup file holds all of it: your progress, settings, house rules, matches and score pads. The link holds a summary of your progress. Either one is added to what the other device already has.
backup-open = Open a backup file
room = Room in this browser
room-used =
    The tutor keeps about { $size } kB here. Most browsers have room for about 5,000 kB.{ $removable ->
        [yes] {" "}To make room, open one of these and delete what you no longer need.
       *[no] {""}
    }
room-taken = { $size } kB
carry-link = A link to your progress
bring-code = Paste a link or code from another device
bring = Add it
not-brought = { $cause } What you had is still here.
erase = Erase my progress
erase-sure = Erase all your progress in this browser? It cannot be undone.
erase-yes = Yes, erase it
erase-no = No, keep it
erased = Your progress is erased.

## Bad addresses

no-such-address = There is no page called “{ $typed }”, so here is the front page.
no-such-lesson = { $game } has no lesson { $typed }. Its lessons are { $known }.
no-such-step = There is no step called “{ $typed }” here, so we start from the first.

## Handing in

back-to-tonight = Back to Playing tonight

## Playing tonight

also-at-your-table = Also at your table
also-at-your-table-about = The rules that you chose differ from the usual ones in these ways. They will be on your pocket rule card.
test-question = Test: { $number } of { $count }
test-score = { $right } of { $count } right first time
test-not-begun = The test is waiting
test-ready = Not one slip. You are ready for a real table!
test-nearly = Nearly there. One tap to practise what you missed:
test-go-over = Go over these before you sit down. Tap one to practise it:
test-unanswered =
    { $count ->
        [one] One question is still to answer.
       *[other] { $count } questions are still to answer.
    }
test-finish = Finish the test
test-retake = Test me on new cards
test-skipped-steps = Steps I skipped
crib-open = My pocket rule card
crib-also = Also:
crib-ask =
    { $number ->
        [1] Ask the family:
       *[other] And ask:
    }
crib-question = { $english } «{ $italian }»
crib-save = Save as a picture
crib-not-saved = This browser could not make the picture. A screenshot will do as well.
