## The names of pages that other pages link to

teach-title = For teachers
teach-present = Present
teach-class = Class summary
teach-online = At home, or a whole school
house-title = Our house rules
house-ours = Our rules…
pad-title = Score pad
referee-title = Ask the referee
all-lessons = All lessons
practise = Practise: { $skill }
rulebook = Rulebook
progress = Your progress

## Lessons

tonight = Playing tonight
step-of = Step { $number } of { $count }
step-back = Back one step
step-skip = Skip this step
next = Next
next-lesson = Next: { $title }
step-passed-over = That step does not come up under these rules, so here is the next.

## What is typed

as-is = { $text }
name-too-long = A name can have { $limit } characters at most.
pupil-no-name = Type your name first.
pad-no-number = “{ $typed }” is not a count. Type a whole number like 12, or a sum like 10+2.
pad-count-too-long = The box takes { $limit } characters at most.
pad-count-too-large = The most that can be written is { $limit }.

## House rules and other things that the browser keeps

house-needs-name = Give these rules a name first.
house-too-many = There is room for { $limit } sets of rules for { $game }. Delete one to keep another.
house-unreadable = The house rules kept in this browser cannot be read. { $cause } Nothing is saved over them until you erase them, on the first page of the house rules.
kept-stored-too-large = The text is longer than the limit of { $limit } characters.
kept-stored-damaged = Something is damaged or cut short.
kept-stored-foreign = That is not something this tutor made.
kept-stored-newer = A newer tutor is needed (format { $version }).

## Files and links

copy = Copy
save-file = Save a file
open-file = Open a file
brought =
    Your progress is here, with { $count ->
        [0] no new finished steps
        [one] one finished step
       *[other] { $count } finished steps
    } added to what you had.
qr-code = QR code of the link
qr-too-long = This link is too long for a QR code. Copy it instead.
qr-only-here = There is no QR code, since a phone could not open this link.
link-for-this-computer = This link opens only on this computer.
link-for-token-here = This link opens only on this computer, while the tutor is running. Another browser will ask for its token.
link-for-token = This link opens only for people who can sign in to this server.
link-for-class = This link opens only on the class’s Wi-Fi, while the class is running.
link-for-hub = This link opens only for people who can sign in to your school’s hub.
site-address-bad = “{ $typed }” is not the address of a site. Give one that starts with https://, of up to { $limit } characters.
referee-link-cut = Its end is missing, so it may have been cut short.
referee-link-newer = It came from a newer tutor (format { $version }).
referee-link-long = It has { $length } characters, and the limit is { $limit }.

## Setting up a position

present-choose-task = What will you ask the class to do?
present-impossible = These cards need a change.

## Starting again once the server has stopped

way-back-binder = Binder has stopped the tutor
way-back-hub = The tutor has gone to sleep
way-back-button = Start again where I was
way-back-offline = If it is only your internet that has dropped, wait until it is back.
way-back-kept = Your place and your progress are kept.
way-back-carried = It does that after ten minutes without a tap. This button takes your place and your progress with you. Starting can take a few minutes.
way-back-place-only = It does that after ten minutes without a tap. This button takes you back to your place. Starting can take a few minutes.
way-back-behind = Some things do not fit in the link, and stay behind: { $what }. To take them too, save a backup file first, and afterwards open it on “{ progress }”.
back-to-table = Back to the table
tables-title = Play together
teach-tables = Tables
table-size =
    { $players }{ $teams ->
        [yes] {" "}in teams
       *[no] {""}
    }
how-many = How many players
play-a-match = Play a match
