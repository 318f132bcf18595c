## A pupil's homework

homework-to-do = Do each task, and then tap “{ homework-hand-in }”. You can stop and carry on later on this device.
homework-all-done = You have done every task. Well done! Now tap “{ homework-hand-in }”.
homework-task-size =
    { $game } · { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
homework-not-begun = To do
homework-begun = Begun
homework-done = Done
homework-so-far = { $done } of { $size } done
homework-score = { $score } of { $out_of } at the first try
homework-start = Start
homework-carry-on = Carry on
homework-next = Next
homework-skip = Skip this one for now
homework-problem-of = Problem { $number } of { $count }
homework-back = Back to my homework
homework-hand-in = Hand in
homework-not-me = Someone else wants a turn
homework-not-name = I am not { $name }
homework-whose = Whose turn is it? Everyone keeps their own answers.
homework-person = Person { $number }
homework-someone-new = Someone new
homework-unfinished =
    { $count ->
        [one] One task is not finished.
       *[other] { $count } tasks are not finished.
    } You can hand in now, but if you do more you must hand in again.
homework-in-class = You are in class, so your teacher has this work already.
homework-your-code = Your code
homework-copy-code = Copy it into your exercise book with your name, and show it to your teacher.
homework-or-send = Or send it to your teacher
homework-sign = Sign it
homework-change-name = Change the name
homework-link-of = A link with the work of { $name }
homework-file-of = Save a file with the work of { $name }
homework-how-to-open = To start a new homework, open the link that your teacher gave you. If you were given a file, open it here.
homework-open-file = Tap to choose a homework file
homework-file-other = That is not a homework file from a teacher, or it is damaged.
homework-task-unknown = This homework has a task, “{ $typed }”, that this copy of the tutor does not have.
homework-task-empty = “{ $title }” has no problem that can be done under these rules.

## Setting a homework

homework-none-yet = This class has no homework yet. Tick some tasks, and you get one link for all of them.
homework-set-on = Set on { $day }
homework-heard-from = Work from { $count } of { $size }
homework-gone = This class does not have that homework. It may have been removed, or this browser could not save it.
homework-try = See it as a pupil
homework-remove = Remove this homework
homework-remove-sure = Remove this homework from this class, with its grid and the codes that you typed? It cannot be undone.
new-title = Set a homework
new-about = Tick up to { $limit } tasks. Pupils do them under the rules that you choose here.
new-classes = For which classes?
new-lessons = Lessons
new-skills = Skills to practise, with { $count } fresh problems each
new-own = Your own exercises
new-own-sets = Each set is one task
new-write-own = Write your own exercises
new-tick-a-task = Tick at least one task.
new-tick-a-class = Tick a class, at the top.
new-count = Tasks ticked: { $count }
new-set = Set it
new-too-long = Together, these sets of exercises are too long for one link. Set this one as another homework.

## Handing it out

out-title = Hand it out
out-link = The link for pupils. It holds no names.
out-not-from-home = This link will not open from home. You can send pupils the file instead. They open it in any copy of the tutor, under “{ progress }” and then “{ homework-title }”.
out-too-long = This homework is too long for a link to Binder, so send pupils the file. They open it under “{ progress }” and then “{ homework-title }”.
out-own-lesson = This homework has a lesson that you wrote. The link opens only if the site was built with that lesson.
out-site = If the tutor has a site, type its address, and the link will lead there
out-use-site = Use it
out-project = Show it on the projector
out-file = Save it as a file
out-file-name = homework.json
out-send = Open it on the class’s devices
out-sent =
    { $count ->
        [one] It was sent to 1 device.
       *[other] It was sent to { $count } devices.
    }

## Collecting it

collect-title = Collect it
collect-label = Type a name and a code on each line, or paste pupils’ links
collect-hint = Anna 7KQ2-M9XD
collect-add = Add them
collect-no-proof = A code catches slips in copying, but it is no proof against cheating: a pupil can copy a friend’s code, or do the tasks again. The same goes for links and files.
collect-count = Type from 1 to { $limit } lines, each with a name and a code.
collect-bad-code = It has no code that fits a homework of this class. Look for a letter that is wrong or missing.
collect-no-name = The code is right, but the pupil’s name must be on the same line.
collect-link-of = This link holds the homework of { $name }
collect-add-to = Add it to { $name }
collect-not-set-here = That homework was not set here. If you are the pupil, send this link to your teacher. If you keep your classes somewhere else, paste the link under “{ collect-title }” there.

## The grid

grid-title = Results
grid-counts = Finished: { $done }. Begun: { $begun }.
grid-missing-names = Nothing yet from { $count }: { $names }
grid-missing = Missing
grid-status = Status
grid-total = Total
grid-out-of = { $title } (out of { $out_of })
grid-about = Each score counts the problems that were right at the first try, with no hint. A lesson’s guided steps must be done, but are not scored.
grid-remove-code = Remove the code typed for { $name }
grid-mistakes = Common mistakes
grid-mistakes-about = These come from links, files and work in class. A code holds only the scores.
grid-no-mistakes = None is known so far. { grid-mistakes-about }
term-export = Save all the homework as one spreadsheet
term-finished = Finished (out of { $count })
term-csv-name = all homework { $name }.csv
grid-csv-name = homework { $name } { $day }.csv
