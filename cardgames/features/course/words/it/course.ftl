## Front page and contents

front-title = Due giochi di carte italiani
front-pitch = Mai giocato a carte? Comincia da { $game }, che è più facile.
front-welcome = Eccoti di nuovo!
front-start = Impara { $game } in 15 minuti
front-lessons = Lezioni e partite
front-result = Com’è andata la prova
front-rules = { $rules } · cambia
front-rules-about = Ogni famiglia gioca un po’ a modo suo. Se non sai come gioca la tua, scegli le regole classiche.
front-rules-other = Sono regole che hai scelto tu o che ti hanno mandato.
front-rules-ours = Rispondi a qualche domanda su come gioca la tua famiglia, e impara quelle regole.
front-essays = Esperimenti in Jupyter
front-essays-about = Ognuno di questi notebook, in inglese, fa una domanda sui giochi e risponde con del codice Python che puoi modificare.
tonight-button = Stasera si gioca · 15 min
left-off = Continua: { $game }, { $title }
front-referee = Chiedi all’arbitro
front-pad = Segnapunti
lessons = Lezioni
lesson-number = Lezione { $number }
lesson-left =
    { $count ->
        [0] Finita
        [one] Manca 1 passo
       *[other] Mancano { $count } passi
    }
own-lessons = Le lezioni dell’insegnante

## Walking through a lesson

well-done = Ben fatto!
steps-left =
    { $count ->
        [one] Eccoci alla fine. Ti resta ancora un passo da fare.
       *[other] Eccoci alla fine. Ti restano ancora { $count } passi da fare.
    }
finish-the-rest = Fai il resto
see-the-rule = La regola

## Practice

practice = Allenamento
practice-about = Carte nuove ogni volta. Fanne tre giuste di fila senza aiuti, e vuol dire che hai imparato.
practice-aim = Prova a farne tre di fila
next-problem = Un altro
enough = Basta così
skill-mastered = Lo sai fare
skill-due = Da ripassare
skill-streak = { $streak } su { $needed } di fila

## Rulebook

rulebook-of = Regolamento di { $game }
rulebook-about = Tocca una regola per provarla con le carte.
tables-differ = Dipende dal tavolo
worked-example = Esempio svolto

## Progress

game-not-started = Non hai ancora cominciato questo gioco.
still-wrong = Dove inciampi ancora
times =
    { $count ->
        [one] Una volta
       *[other] { $count } volte
    }
lessons-finished = Passi fatti: { $steps }. Lezioni finite: { $done } su { $count }.
next-review = Ora ripassa: { $skill }
next-practise = Ora allenati: { $skill }
carry = Portali con te
carry-about = Tutto resta in questo browser, senza bisogno di un account. La copia di sicurezza contiene ogni cosa: progressi, impostazioni, regole di casa, partite e segnapunti. Il link contiene un riassunto dei tuoi progressi. In tutti e due i casi si aggiungono a quello che c’è già sull’altro dispositivo.
backup-open = Apri una copia di sicurezza
room = Spazio in questo browser
room-used =
    Il tutor occupa circa { $size } kB. Quasi tutti i browser hanno posto per circa 5.000 kB.{ $removable ->
        [yes] {" "}Per fare posto, apri una di queste voci ed elimina quello che non ti serve più.
       *[no] {""}
    }
room-taken = { $size } kB
carry-link = Un link ai tuoi progressi
bring-code = Incolla un link o un codice da un altro dispositivo
bring = Aggiungi
not-brought = { $cause } Quello che avevi è ancora qui.
erase = Cancella i progressi
erase-sure = Vuoi cancellare tutti i tuoi progressi da questo browser? Non si può tornare indietro.
erase-yes = Sì, cancella
erase-no = No, tienili
erased = I tuoi progressi sono stati cancellati.

## Bad addresses

no-such-address = La pagina “{ $typed }” non esiste. Ecco la pagina iniziale.
no-such-lesson = { $game } non ha una lezione { $typed }. Le sue lezioni sono { $known }.
no-such-step = Qui non c’è un passo che si chiama “{ $typed }”, quindi partiamo dal primo.

## Handing in

back-to-tonight = Torna a Stasera si gioca

## Playing tonight

also-at-your-table = E al tuo tavolo, anche questo
also-at-your-table-about = Le regole che hai scelto sono diverse dalle solite in queste cose. Le ritrovi nel tuo promemoria.
test-question = Prova: { $number } di { $count }
test-score = { $right } su { $count } al primo colpo
test-not-begun = La prova ti aspetta
test-ready = Nemmeno un errore. Puoi sederti a un tavolo vero!
test-nearly = Ci sei quasi. Basta un tocco per ripassare:
test-go-over = Prima di sederti, ripassa queste cose. Toccane una per allenarti:
test-unanswered =
    { $count ->
        [one] Manca ancora una risposta.
       *[other] Mancano ancora { $count } risposte.
    }
test-finish = Finisci la prova
test-retake = Riprova con carte nuove
test-skipped-steps = I passi saltati
crib-open = Il mio promemoria
crib-also = Inoltre:
crib-ask =
    { $number ->
        [1] Chiedi a chi gioca con te:
       *[other] E poi:
    }
crib-question = { $italian } (In inglese: { $english })
crib-save = Salva l’immagine
crib-not-saved = Questo browser non è riuscito a creare l’immagine. Va bene anche una schermata.
