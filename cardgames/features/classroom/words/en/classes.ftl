## The teacher's front page

teach-group-class = Your classes
teach-group-lesson = In the lesson
teach-group-own = Prepare
teach-classes-about = Paste a list of names for each class. Each class keeps its own results.
teach-homework-about = Tick the tasks and get one link. Then see who has done what.

## Classes

classes-about = Add a class, and then paste its pupils’ first names.
class-unnamed = My class
class-which = Class
class-in-room = The class in the room
class-live = In the room now
class-add = Add a class
class-name-label = Name of the class, such as 2B
class-add-button = Add
class-no-name = Type the name of the class first.
class-name-taken = You already have a class called { $name }.
class-too-many = There is room for { $limit } classes. Erase an old one first.
class-too-much-homework = A class can have { $limit } homeworks. Remove an old one first.
class-gone = That class is not here. It may have been erased.
class-change-sure = End the class of { $old } and start { $new }? Everyone’s page closes, and there is a new code.
class-change-yes = Yes, change class
class-list-link = Names and backup
class-not-seen = Nothing yet
class-more-rows = Show more pupils
class-kept-on-binder = Binder erases these results when it stops, which it does after ten minutes without a tap. Save a backup of each class before you pause, and open it again next time.
class-backup = Save a backup
class-backup-name = class { $name } { $day }.json
class-backup-about = A backup holds this class’s names, results and homework. Any copy of the tutor opens it, under “{ teach-classes }”.
class-backup-open = Drop a backup of a class here, or tap to choose it
class-backup-other = That is not the backup of a class, or it is damaged. Nothing was changed.
class-backup-newer = That backup came from a newer tutor than this one. Nothing was changed.
class-erase-whole = Erase this class
class-erase-whole-sure = Erase { $name }, with its names, results, homework and tables? It cannot be undone.
store-classes = your classes

## A class's list

names-label = Paste first names from a spreadsheet or a message
names-hint = Anna, Marco, Sofia…
names-add = Add these names
names-none = There are no names in the box. Put each on a line of its own, or put commas between them.
names-not-a-name = No names were added, because of “{ $typed }”. { $cause } Put each name on a line of its own.
names-remove = Take { $name } off the list
row-name-taken = { $name } is on the list already. If they are one pupil, merge the two rows.
row-free = Free this name
drop-stranger = { $name } is a new name in this class.
drop-whose = { $source } is not added yet, because more than one pupil is called { $name }. Whose is it?
drop-leave-out = Leave it out
drop-it-is = This is { $name }
drop-other-class = That homework was set for another class: { $name }.
drop-other-homework = That homework is not among yours. It may have been set in another browser.

## Picking a name in a live class

name-ask = What is your name?
name-type = Type your first name
name-not-listed = Not on the list? Type your first name
name-wait-title = Ask your teacher
name-wait = Another device has been using the name { $name }. Your teacher can give it to you with one tap. If you are someone else with the same name, add the first letter of your surname.
name-other = Pick another name
name-inherited = This device holds the progress that { $name } made on it. You can keep it, or erase it and start afresh. Your teacher keeps all the class work either way.
name-keep-progress = Keep it
name-afresh = Erase it and start afresh
name-requests = { $count } pupils who have a seat or a vote are back on other devices. Let them all in?
name-allow = Allow
name-refuse = Refuse
name-request =
    A device asks for the name { $name }, { $held ->
        [yes] which another device is holding.
       *[no] who has a seat or a vote.
    }
teach-unit-link = A unit of four lessons
teach-unit-about = Aims for maths and for Italian, each lesson with its slides, worksheet and homework.
teach-exercises-link = My exercises
teach-exercises-about = Choose the cards and add your own words. Present them, print them or set them as homework.
teach-classes = Classes
