## What the pages of classes and of homework share

teach-homework = Compiti
homework-title = I miei compiti
column-nickname = Nome
class-export = Salva un foglio di calcolo (CSV)
class-erase-yes = Sì, cancella
homework-task-count = I compiti vanno da 1 a { $limit } attività.
class-empty = In questa classe non c’è ancora nessuno. Incolla i nomi in “{ teach-classes }”, oppure fai entrare gli alunni.
class-erase-no = No, lascia stare
