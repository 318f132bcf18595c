## What the pages of classes and of homework share

teach-homework = Homework
homework-title = My homework
column-nickname = Name
class-export = Save a spreadsheet (CSV)
class-erase-yes = Yes, erase
homework-task-count = A homework has from 1 to { $limit } tasks.
class-empty = This class has no pupils yet. Paste their names under “{ teach-classes }”, or let them join.
class-erase-no = No, keep
