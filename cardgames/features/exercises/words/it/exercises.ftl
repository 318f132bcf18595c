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

## L’elenco

store-exercises = le raccolte di esercizi
sets-title = I miei esercizi
sets-about = Scegli le carte e la consegna, e aggiungi le tue parole. Poi puoi presentare la raccolta, stamparla con le soluzioni, darla per compito o condividerla.
sets-new = Nuova raccolta di { $game }
sets-kept = Le tue raccolte
sets-open = Apri una raccolta da un file
sets-backup = Fai una copia delle raccolte
sets-where = Le tue raccolte restano in questo browser. Per usarne una su un altro computer, condividila con un link o un file.
sets-left-alone = Una delle tue raccolte resta così com’è stata salvata. { $cause }
set-note =
    { $game }, { $count ->
        [one] 1 esercizio
       *[other] { $count } esercizi
    }
set-not-here = Quella raccolta non è in questo browser. È stata cancellata, oppure è su un altro computer, dove “Condividi o salva” crea un link che si apre ovunque.
set-no-such-page = Una raccolta non ha una pagina chiamata “{ $typed }”.
set-shelf-full = Questo browser tiene già { $limit } raccolte, che è il limite. Salvane una in un file, e cancellala per fare posto.
set-copy-about = Questa raccolta è arrivata con un link. Tienine una copia per presentarla, stamparla o cambiarla.
set-copy-keep = Tieni una copia
set-keep-where = In quale raccolta lo metti?
set-keep-new = Una nuova raccolta

## Scrivere una raccolta

set-title = Titolo
set-title-hint = Somme per martedì
set-words = Le tue parole, se vuoi
set-words-hint = Gli alunni le leggono sopra la consegna.
set-not-saved = Questo testo non è salvato. { $cause }
set-saved-as-typed = Ogni modifica viene salvata subito.
set-repeated = Una raccolta non può contenere due volte le stesse carte con la stessa consegna.
set-misfit = Questo esercizio non va con le regole in uso, quindi viene saltato. { $cause }
set-add = Aggiungi un esercizio
set-change = Cambia carte o consegna
set-up = Sposta su
set-down = Sposta giù
set-remove = Togli
set-removed = Un esercizio è stato tolto.
set-put-back = Rimettilo
set-erase = Cancella questa raccolta
set-erase-sure = Vuoi cancellare questa raccolta da questo browser? I link e i file che hai condiviso funzioneranno ancora.
set-erase-no = Tienila
set-back = Torna alla raccolta

## Usare una raccolta

set-present = Presenta
set-print = Stampa
set-homework = Dai per compito
set-share = Condividi o salva
set-none-fit = Nessuno di questi esercizi va con le regole in uso.
set-left-out =
    { $count ->
        [one] L’esercizio { $numbers } non va con le regole in uso, quindi viene saltato.
       *[other] Gli esercizi { $numbers } non vanno con le regole in uso, quindi vengono saltati.
    }
set-for-pupils = Per gli alunni
set-for-pupils-about = Il link contiene la raccolta com’è adesso, con le tue regole e la tua lingua. Dopo una modifica, condividi un link nuovo. Per raccogliere i risultati, dalla invece per compito.
set-pupils-link = Link per gli alunni
set-for-teachers = Per un altro insegnante o un altro computer
set-for-teachers-about = Chi apre questo link o questo file può tenerne una copia, cambiarla e vedere le soluzioni.
set-teachers-link = Link per gli insegnanti
set-save-file = Salva in un file
set-notebook = Come notebook di una lezione
set-notebook-about = Puoi ampliare il notebook in Jupyter, oppure metterlo nella tua cartella delle lezioni, così compare dopo le nostre.
set-save-notebook = Salva come notebook
