pad-title-of = Punti di { $game }

## Starting

pad-new = Nuovo segnapunti
pad-new-title = Nuovo segnapunti
pad-pitch = Giocate con le carte vere. Il segnapunti fa i conti e dice chi ha vinto.
pad-game = Gioco
pad-name = Nome { $number }
pad-player = Giocatore { $number }
pad-partners = I compagni fanno i punti insieme: scrivi i loro nomi nella stessa casella.
pad-start = Comincia
pad-back = Torna al segnapunti
pad-name-twice = “{ $name }” c’è due volte. Aggiungi una lettera per distinguerli.
pad-old-is-kept = Il segnapunti di adesso resta tra le partite passate.

## Keeping score

pad-totals = Totali
pad-winner = vince
pad-out = fuori
pad-points-for = Punti di { $who }
pad-count = { $count }
pad-blank = –
pad-entry = { $who }: { $entry }
pad-write = Segna
pad-written = Segnato.
pad-standing = Totali: { $totals }.
pad-see-rules = Guarda queste regole
pad-rounds-about = I numeri piccoli sono i totali. Per correggere una riga, tocca il suo numero.
pad-who-sits-out = Qualcuno salta questo giro?
pad-away = Salta il giro
pad-sat-out = { $who } ha saltato il giro.
pad-too-many-away = Per giocare bisogna essere almeno in due. Saltano il giro in troppi.
pad-ask-referee = Conta le carte
pad-end = Finisci la partita
pad-play-on = Continua a giocare
pad-played-on = La partita continua.

## The players

pad-players = Cambia o aggiungi un nome
pad-players-title = Chi gioca
pad-newcomer = Qualcuno entra adesso?
pad-newcomer-name = Il suo nome
pad-starts-on = Punti di partenza
pad-start-of = Punti di partenza di { $name }
pad-take-off = Togli { $name } dal segnapunti
pad-start-missing = Da quanti punti parte { $name }? Se parte da zero, scrivi 0.
pad-start-too-high = { $name } non può partire da { $total }: la sua partita sarebbe già finita. Scrivi un punteggio più basso.
pad-joined = { $who } entra in partita da { $total }.
pad-joined-later = { $who } entra in partita qui.
pad-start-follows = Se lasci i punti proposti, seguiranno ogni correzione delle righe precedenti.

## Counting at the table

pad-count-the-rest = Le altre sono di { $who }.
pad-count-rest = Le altre sono di { $who }: { $count }.
pad-count-over = In tutto sono solo { $total }, non { $given }.
pad-count-blank = Manca il numero di { $who }.
pad-count-unanswered = Tocca una risposta.
pad-work-it-out = Calcolala
pad-count-on = Continua a contare
pad-pick-cards = Scegli le carte una per una

## From the referee

pad-from-title = Segnapunti · { $round }
pad-from-hand = Di chi sono queste carte?
pad-from-round =
    { $one ->
        [yes] Tocca il risultato per segnarlo.
       *[no] Tocca il risultato giusto per segnarlo.
    }
pad-from-who = Chi è { $side } ({ $entry })?
pad-from-again = Scegli di nuovo i nomi
pad-from-corrects = Questa smazzata è già sul segnapunti, quindi il nuovo risultato prende il posto del vecchio.
pad-from-new = No, è una nuova smazzata
pad-from-closing = All’arbitro è stato detto com’è finita: “{ $mark }”. Il segnapunti conta così.
pad-from-other-rules = Il segnapunti conta con le sue regole: { $rules }.
pad-from-other-sides = Sul segnapunti si gioca in { $count }, quindi questi punti non ci possono andare.
pad-from-put = I punti sono nella casella di { $who }.
pad-from-written = Segnato sul segnapunti.

## Earlier pads

pad-earlier = Partite passate e vittorie
pad-earlier-title = Partite passate
pad-earlier-none = Quando cominci un nuovo segnapunti, quello vecchio resta qui.
pad-wins-at = Chi ha vinto di più a { $game }
pad-wins-won = Vinte
pad-wins-played = Giocate
pad-won-by = { $game }: ha vinto { $who }
pad-unfinished = { $game }: da finire
pad-begun = Data d’inizio: { $date }.
pad-dated = { $date }. { $totals }
pad-cannot-be-read = Un segnapunti che non si può leggere
pad-reopen = Rimettila sul segnapunti
pad-forget-sure = Vuoi togliere questa partita per sempre? Non conterà più tra le vittorie.
pad-earlier-gone = Quella partita non è tra quelle salvate in questo browser.
pad-earlier-full = C’è posto per { $limit } partite passate. Prima togline una.

## Correcting

pad-rewrite = Salva
pad-rewritten = Corretto.
pad-unsaved = Queste modifiche non sono ancora salvate.
pad-cancel = Annulla
pad-remove = Togli
pad-remove-no = No, lasciala
pad-remove-yes = Sì, toglila
pad-removed = Tolta.
pad-uncounted = Resta scritta, ma non conta.
pad-aside-entries = Chi è già fuori non fa punti, ma restano scritti ({ $entries }).
pad-aside-choice = Una scelta che non serve più resta da parte ({ $who }: { $choice }).
pad-some-aside = Dopo questa modifica alcuni punti o scelte non contano più. Restano scritti sotto la loro riga.

## The file

pad-export = Salva per un foglio di calcolo (CSV)
pad-note = Nota
pad-total = Totale
pad-csv-marks = { $entries }.
pad-csv-uncounted = Non conta ({ $entries }).
pad-csv-rules = { $game }, { $name } ({ $rules }).

## When things go wrong

pad-look-at = Ricontrolla i punti di { $who }. { $cause }
pad-full = In un segnapunti c’è posto per { $limit } righe.
pad-changed = Il segnapunti è appena cambiato in un’altra scheda, quindi qui non è stato salvato niente. Guardalo e, se serve, riprova.
pad-unreadable = Il segnapunti salvato in questo browser non si può leggere. { $cause } Se ne cominci uno nuovo, resta com’è tra le partite passate.
store-pad = il segnapunti
store-earlier-pads = i segnapunti passati
