## A homework's link

homework-link-cut = Questo link dei compiti è incompleto. Copialo per intero, o chiedilo di nuovo all’insegnante.
homework-link-newer = Questi compiti sono stati preparati con una versione più recente del tutor.
homework-link-part = Questo link dei compiti è danneggiato in “{ $typed }”. Chiedilo di nuovo all’insegnante.

## Handing in

hand-in = Consegna
hand-in-about = Se l’insegnante ti chiede tutti i tuoi progressi, salva un file con il tuo nome e mandaglielo.
hand-in-name = Il tuo nome
hand-in-save = Salva un file per l’insegnante
drop-other-kind = Non è il lavoro di un alunno. Chiedi il file che si salva con “{ hand-in }”.
drop-unsigned = Non dice di chi è. Dai al file il nome dell’alunno, e aggiungilo di nuovo.
store-signature = il tuo nome
