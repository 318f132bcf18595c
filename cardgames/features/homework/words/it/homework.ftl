## A pupil's homework

homework-to-do = Fai tutte le attività, poi tocca “{ homework-hand-in }”. Puoi fermarti e continuare più tardi su questo dispositivo.
homework-all-done = Hai fatto tutte le attività. Ottimo! Ora tocca “{ homework-hand-in }”.
homework-task-size =
    { $game } · { $count ->
        [one] 1 esercizio
       *[other] { $count } esercizi
    }
homework-not-begun = Da fare
homework-begun = A metà
homework-done = Fatto
homework-so-far = Fatti { $done } su { $size }
homework-score = { $score } su { $out_of } al primo colpo
homework-start = Comincia
homework-carry-on = Continua
homework-next = Avanti
homework-skip = Per ora saltalo
homework-problem-of = Esercizio { $number } di { $count }
homework-back = Torna ai compiti
homework-hand-in = Consegna
homework-not-me = Tocca a un’altra persona
homework-not-name = Non sono { $name }
homework-whose = A chi tocca? Ognuno conserva le sue risposte.
homework-person = Persona { $number }
homework-someone-new = Una persona nuova
homework-unfinished =
    { $count ->
        [one] Un’attività non è finita.
       *[other] { $count } attività non sono finite.
    } Puoi consegnare adesso, ma se poi vai avanti devi consegnare di nuovo.
homework-in-class = Sei in classe, quindi l’insegnante ha già questo lavoro.
homework-your-code = Il tuo codice
homework-copy-code = Copialo sul quaderno con il tuo nome, e mostralo all’insegnante.
homework-or-send = Oppure manda i compiti all’insegnante
homework-sign = Firma
homework-change-name = Cambia il nome
homework-link-of = Un link con il lavoro di { $name }
homework-file-of = Salva un file con il lavoro di { $name }
homework-how-to-open = Per cominciare dei compiti nuovi, apri il link che ti ha dato l’insegnante. Se hai ricevuto un file, aprilo qui.
homework-open-file = Tocca per scegliere il file dei compiti
homework-file-other = Questo non è un file di compiti dell’insegnante, oppure è danneggiato.
homework-task-unknown = In questi compiti c’è un’attività, “{ $typed }”, che questo tutor non ha.
homework-task-empty = In “{ $title }” non c’è nessun esercizio che si possa fare con queste regole.

## Setting a homework

homework-none-yet = Questa classe non ha ancora compiti. Spunta qualche attività e avrai un solo link per tutte.
homework-set-on = Assegnati: { $day }
homework-heard-from = Arrivati: { $count } su { $size }
homework-gone = Questa classe non ha quei compiti. Forse sono stati tolti, o il browser non ha potuto salvarli.
homework-try = Guardali come un alunno
homework-remove = Togli questi compiti
homework-remove-sure = Vuoi togliere questi compiti da questa classe, con la tabella e i codici che hai scritto? Non si può tornare indietro.
new-title = Assegna i compiti
new-about = Spunta fino a { $limit } attività. Gli alunni le fanno con le regole che scegli qui.
new-classes = Per quali classi?
new-lessons = Lezioni
new-skills = Abilità da allenare, con { $count } esercizi nuovi ciascuna
new-own = I tuoi esercizi
new-own-sets = Ogni serie è un’attività
new-write-own = Scrivi i tuoi esercizi
new-tick-a-task = Spunta almeno un’attività.
new-tick-a-class = Spunta una classe, in alto.
new-count = Attività spuntate: { $count }
new-set = Assegna
new-too-long = Insieme, queste serie di esercizi sono troppo lunghe per un solo link. Assegna questa a parte.

## Handing it out

out-title = Distribuisci
out-link = Il link per gli alunni. Non contiene nomi.
out-not-from-home = Da casa questo link non si apre. Puoi invece mandare il file agli alunni. Lo aprono con qualsiasi tutor, da “{ progress }” e poi “{ homework-title }”.
out-too-long = Questi compiti sono troppo lunghi per un link a Binder: manda il file agli alunni. Lo aprono da “{ progress }” e poi “{ homework-title }”.
out-own-lesson = In questi compiti c’è una lezione scritta da te. Il link si apre solo se il sito è stato creato con quella lezione.
out-site = Se il tutor ha un sito, scrivi il suo indirizzo, e il link porterà lì
out-use-site = Usalo
out-project = Mostra sul proiettore
out-file = Salva come file
out-file-name = compiti.json
out-send = Aprili sui dispositivi della classe
out-sent =
    { $count ->
        [one] Inviati a 1 dispositivo.
       *[other] Inviati a { $count } dispositivi.
    }

## Collecting it

collect-title = Raccogli
collect-label = Scrivi un nome e un codice per riga, oppure incolla i link degli alunni
collect-hint = Anna 7KQ2-M9XD
collect-add = Aggiungi
collect-no-proof = Il codice scopre gli errori di copiatura, ma non prova che nessuno abbia barato: un alunno può copiare il codice di un compagno, o rifare le attività. Lo stesso vale per link e file.
collect-count = Scrivi da 1 a { $limit } righe, ognuna con un nome e un codice.
collect-bad-code = Non contiene un codice valido per i compiti di questa classe. Controlla se c’è una lettera sbagliata o mancante.
collect-no-name = Il codice è giusto, ma sulla stessa riga ci vuole il nome dell’alunno.
collect-link-of = Questo link contiene i compiti di { $name }
collect-add-to = Aggiungili a { $name }
collect-not-set-here = Questi compiti non sono stati assegnati da qui. Se sei l’alunno, manda questo link all’insegnante. Se tieni le tue classi altrove, incolla il link lì, sotto “{ collect-title }”.

## The grid

grid-title = Risultati
grid-counts = Hanno finito: { $done }. Sono a metà: { $begun }.
grid-missing-names = Ancora niente da { $count }: { $names }
grid-missing = Manca
grid-status = Stato
grid-total = Totale
grid-out-of = { $title } (su { $out_of })
grid-about = Ogni punteggio conta gli esercizi giusti al primo colpo, senza aiuti. I passi guidati di una lezione vanno fatti, ma non danno punti.
grid-remove-code = Togli il codice scritto per { $name }
grid-mistakes = Errori frequenti
grid-mistakes-about = Vengono da link, file e lavoro in classe. Un codice contiene solo i punteggi.
grid-no-mistakes = Per ora non ne risultano. { grid-mistakes-about }
term-export = Salva tutti i compiti in un solo foglio di calcolo
term-finished = Finiti (su { $count })
term-csv-name = tutti i compiti { $name }.csv
grid-csv-name = compiti { $name } { $day }.csv
