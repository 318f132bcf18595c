## Leggere una raccolta

set-untitled = Esercizi
set-exercise = Il numero dell’esercizio
set-words-long = Questo testo ha { $length } caratteri, e il limite è { $limit }. Accorcialo.
set-full = Una raccolta contiene al massimo { $limit } esercizi. Per gli altri, cominciane una nuova.
set-too-large = Questa raccolta ha troppo testo per stare in un link. Accorcia i testi, oppure comincia un’altra raccolta.
set-unreadable = Non riesco ad aprire questi esercizi. { $cause }
set-other-kind = Questa non è una raccolta di esercizi.
set-link-cut = Il link a questi esercizi è danneggiato o incompleto. Chiedilo di nuovo, e copialo tutto.
set-empty = Questa raccolta non ha ancora esercizi.

## Fare gli esercizi

set-passed-over = L’esercizio { $number } non va con le regole in uso, quindi viene saltato. { $cause }
set-number-of = Esercizio { $number } di { $count }
set-next = Avanti
set-previous = L’esercizio precedente
set-skip = Salta questo esercizio
set-ended = Questo era l’ultimo esercizio.
set-from-the-start = Torna al primo
