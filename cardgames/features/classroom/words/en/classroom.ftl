## The teacher's front page

teach-present-about = A lesson, or cards you choose, on the projector. Ask the class, then show the answer.
teach-print = Print
teach-print-about = Rule cards, worksheets with answers, a lesson plan and a deck to cut out.
teach-join = Let pupils join
teach-join-about = Their phones and tablets join a laptop that runs the tutor. No internet is needed.
teach-tables-about = Pupils play each other from their own phones. Seat them all with one tap.
teach-class-about = Who is where, and what to go over again.
teach-online-about = A link and a QR code that open any one step, on the site, Binder or a school’s hub.
teach-lessons = Write your own lesson
teach-lessons-about = For those who know some Python: write a whole lesson as a notebook.
teach-not-for-pupils = These pages are for your teacher. If that is you, open the teacher’s address: it is in the window where you started the tutor.

## Joining

join-how = This copy of the tutor cannot start a class. On your own computer, start it like this:
join-how-then = It will show a QR code for your pupils to scan. Their devices must be on the same Wi-Fi as this computer.
join-by-link = On this site, pupils work from a link. Each works alone, and hands in a code, a link or a file.
join-make-link = Make a link for pupils
site-class-needs-computer = To see a class at work as it happens, run the tutor on a computer, like this:
join-scan =
    { $square ->
        [yes] Scan the square, or go to
       *[no] On this computer, go to
    }
join-code = and type the class code
join-only-here = For now only this computer can join.
join-other-hosts = No luck? This computer is also at { $hosts }.
join-count = Here now: { $count } of { $size }

## A pupil in class

pupil-ok = That’s me
pupil-hello = Hello, { $name }!
pupil-not-me = I’m someone else
pupil-unnamed = Pupil { $number }
pupil-unsaved = Your work has not reached your teacher yet, so please tell them. We will keep trying. { $cause }

## The class summary

class-skills = Skills to go over again
class-skills-count = { $count } of { $tried } who tried
class-mistakes = Mistakes to go over again
class-mistakes-count =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-nothing = Nothing so far.
class-more = The spreadsheet has { $count } more.
class-pupils = Pupils: { $count }
class-counting = “Right / tried” counts first tries at problems done alone, in class or in homework that came as a link or a file. A guided step counts only as a step done.
class-here = Here now
from-class = In class
from-file = Handed in
where-match = Playing a match
where-position = The teacher’s cards
column-from = Came from
column-seen = Last seen
column-where = Where
column-steps = Steps done
column-right = Right / tried
column-unaided = Right alone
column-helped = Right with a hint
column-wrong = Wrong at first
column-mastered = Skills mastered
column-shaky = Skills to go over
column-mistakes = Still trips them up
class-kept = Keep or erase
class-kept-about = The results stay in this file, even when the tutor stops.
class-kept-in-browser = Your classes stay in this browser, and are sent nowhere. A browser may erase them, so save a backup of each class now and then.
class-csv-name = class.csv
class-erase = Erase all results
class-erase-sure = Erase all the results, votes and tables of { $name }? The names stay on the list. It cannot be undone.
erase-pupil = Erase { $name }
erase-pupil-sure = Erase { $name } and their results from this class? It cannot be undone.

## Homework files

drop-title = Pupils’ files
drop-about = A pupil can hand in one homework, or all their progress from “{ progress }”.
drop-here = Drop their files here, or tap to choose them
drop-new = Pupils added: { $count }.
drop-newer = Pupils brought up to date: { $count }.
drop-repeated = Already handed in, and counted once: { $count }.
drop-skipped = “{ $name }” was skipped. { $cause }
drop-unread = It is a folder, or far too large to be a progress file.
drop-too-many = That is more than { $limit } files at once. Try fewer.

## The results file

results-failed = The results file “{ $name }” cannot be used ({ $cause }).
results-foreign = “{ $name }” is not a results file of this tutor, so it is left as it is. Choose another with --results.
results-newer = The results file “{ $name }” came from a newer tutor (format { $version }), so it is left as it is.
results-full = A class can have { $limit } pupils, and this one is full. Add another class.
results-browser-damaged = The results kept in this browser are damaged, so they are left as they are. Add the files in another browser.
device-full = This device has added { $limit } names already. Ask your teacher to add yours.

## In the terminal

serve-class-ready = The class is ready. Press Ctrl-C to stop it.
serve-pupils =
    { $square ->
        [yes] Pupils scan the square, or open this address:
       *[no] Pupils open this address:
    }
serve-teacher = Your own address, on this computer. Keep it secret: it opens the class summary.
serve-results = Results are kept in { $path }
serve-not-shared = Only this computer can join. Add --share to let other devices in.
serve-no-network = This computer is on no network, so only it can join. Join a Wi-Fi or start a hotspot (no internet is needed), and start again.
serve-other-hosts = If pupils cannot reach it, start again with --host and one of these: { $hosts }
serve-work-lost =
    { $count ->
        [one] One pupil’s
       *[other] { $count } pupils’
    } latest work was never saved in the results. Their own devices still have it to hand in. { $cause }

## Starting and ending a class

class-start = Start a class
class-start-about = Pupils, or your family, join from their own phones on this Wi-Fi.
class-open = Let other devices in
class-start-sure = Open the tutor to this network?
class-start-means = Anyone on this Wi-Fi who has the class code can then use the tutor and see the names on the class’s list, until you end the class. They cannot see your files or the class’s results.
class-start-firewall = If your computer asks whether to allow it, say yes.
class-start-yes = Yes, start the class
class-start-no = Not now
class-no-network = This computer is on no network, so no phone could join. Join a Wi-Fi or start a hotspot, and try again. No internet is needed.
class-cannot-listen = The tutor could not open to the network ({ $cause }). Stop it, and start it again with another --port.
class-end = End the class
class-end-sure = End the class? Everyone’s page closes and the code stops working. The results are kept.
class-end-yes = Yes, end it
class-end-no = No, carry on

## Changing a row

row-edit = Change the row of { $name }
row-new-name = New name
row-rename = Rename
row-no-name = Type the new name first.
row-merge = Merge with another row
row-pick-other = Which other row is also { $name }?
row-this-one = This one
row-merge-sure = Add the work of { $other } to { $name }, as one pupil? It cannot be undone.
row-merge-yes = Yes, merge them
row-cancel = Cancel
results-row-gone = That row is no longer there.
class-unsaved =
    { $count ->
        [one] One pupil’s
       *[other] { $count } pupils’
    } latest work is waiting to be saved, so keep the tutor running. { $cause }

## Voting

vote-title = Your teacher asks
vote-choose = Look at the big screen, and tap your answer.
vote-counted = You chose { $letter }. You can still change your mind.
vote-right = Yes, it is { $letter }. Well done!
vote-answer = It is { $letter }. The big screen shows why.
vote-closed = The vote is over. Look at the big screen.
vote-too-late = That question had just closed, so this tap was not counted.

## At the door

door-loading = Shuffling the cards…
door-needs-script = The tutor needs JavaScript.
door-too-large = That was too much to send at once, so nothing was done with it.
door-welcome = Welcome! What is the class code?
door-wrong-code = That is not today’s class code
door-type = Type the code that your teacher is showing.
door-come-in = Come in
door-cookies = Back here after typing the right code? This browser must allow cookies.
door-teacher = This page is for the teacher
door-teacher-how = Open the teacher’s address that the tutor printed when it last started.
door-full = Sorry, the class is full
door-full-how = Every seat is taken for now. Share with a friend, or tell your teacher. This page tries again by itself.
door-ended = The class has ended
door-ended-how = Thank you for playing! You can close this page.
door-tabs = The tutor is open in too many tabs
door-tabs-how = Close some of them, and then reload this one.
door-host = The tutor does not answer to this host name
door-host-how = Open the address that it printed when it started.
door-path = There is no page at this address
door-front = Go to the front page
door-failed = Something went wrong
door-failed-how = The window that runs the tutor says why. Reload this page to try again.
