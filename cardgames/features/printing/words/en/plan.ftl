# A plan states no rule in words of its own: what it has the teacher say comes from the rulebook.

minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
plan-foot = Nothing here needs a device or a network. If you have a projector, the lessons are under “For teachers”, then “Present”.
before-the-lesson = Before the lesson
the-lesson = The lesson
ready-aim = Aim.
ready-print = Print.
ready-cards = Cards.
ready-room = Room.
to-print =
    { $pupils } worksheets on both sides{ $versions ->
        [one] {""}
       *[other] , mixing the { $versions } versions
    }, { $pairs } rule cards, { $tables } score sheets, and the answer key for yourself.
the-room =
    { $pupils } pupils at { $tables } tables of { $full ->
        [yes] { $each }
       *[no] up to { $each }
    }, { $partners ->
        [yes] playing in pairs with partners opposite
       *[no] each playing for themselves
    }. Everyone needs a pencil.
say = Say:
project =
    With a projector: { $count ->
        [one] lesson
       *[other] lessons
    } { $lessons }.
examples = Three examples to show
examples-how = Hold up these cards, or write them on the board. Let each table agree on an answer before you give the reason.

## The unit

unit-title = A unit of four lessons
unit-about = Each lesson takes about { $minutes } minutes. Seat the class at tables of four, each with cards, a rule card and a score sheet.
unit-kit = Rule cards and score sheets
unit-lesson = Lesson { $number }: { $title }
unit-maths = Aim for maths
unit-italian = Aim for Italian
unit-phrases = Things to say
unit-present = Presentation ({ $minutes } min)
unit-present-do = Go through { $lessons } on the projector. Use “Ask the class”, and skip the steps that the class does not need.
unit-present-link = Present “{ $title }”
unit-worksheet = Worksheet ({ $minutes } min)
unit-worksheet-do = Pupils do the front alone, and then explain one answer to a neighbour. The back is for those who finish early.
unit-worksheet-link = Print the worksheet
unit-tables = At the tables ({ $minutes } min)
unit-homework = Homework
unit-homework-practise = Pupils practise { $skills }.
unit-homework-study = They also do { $lessons }.
unit-homework-paper = A pupil with no device does the back of the worksheet.
unit-homework-link = Set this homework
unit-other = The unit for { $game }
