## The names of pages that other pages link to

teach-title = Per chi insegna
teach-present = Proietta
teach-class = Riepilogo della classe
teach-online = A casa, o per tutta la scuola
house-title = Le regole di casa
house-ours = Le nostre…
pad-title = Segnapunti
referee-title = Chiedi all’arbitro
all-lessons = Tutte le lezioni
practise = Allenati: { $skill }
rulebook = Regolamento
progress = I tuoi progressi

## Lessons

tonight = Stasera si gioca
step-of = Passo { $number } di { $count }
step-back = Indietro di un passo
step-skip = Salta questo passo
next = Avanti
next-lesson = Avanti: { $title }
step-passed-over = Con queste regole quel passo non serve. Ecco quello dopo.

## What is typed

as-is = { $text }
name-too-long = Un nome può avere al massimo { $limit } caratteri.
pupil-no-name = Prima scrivi il tuo nome.
pad-no-number = “{ $typed }” non è un punteggio. Scrivi un numero intero come 12, o una somma come 10+2.
pad-count-too-long = Nella casella stanno al massimo { $limit } caratteri.
pad-count-too-large = Si può scrivere al massimo { $limit }.

## House rules and other things that the browser keeps

house-needs-name = Prima dai un nome a queste regole.
house-too-many = C’è posto per { $limit } modi di giocare a { $game }. Eliminane uno per salvarne un altro.
house-unreadable = Le regole di casa salvate in questo browser non si possono leggere. { $cause } Restano come sono finché non le cancelli, dalla prima pagina delle regole di casa.
kept-stored-too-large = Il testo supera il limite di { $limit } caratteri.
kept-stored-damaged = Qualcosa è rovinato o incompleto.
kept-stored-foreign = Non l’ha scritto questo tutor.
kept-stored-newer = Serve un tutor più recente (formato { $version }).

## Files and links

copy = Copia
save-file = Salva un file
open-file = Apri un file
brought =
    Ecco i tuoi progressi, con { $count ->
        [0] nessun nuovo passo completato
        [one] un passo completato
       *[other] { $count } passi completati
    } oltre a quello che avevi già.
qr-code = Codice QR del link
qr-too-long = Questo link è troppo lungo per un codice QR. Copialo.
qr-only-here = Non c’è il codice QR, perché un telefono non potrebbe aprire questo link.
link-for-this-computer = Questo link si apre solo su questo computer.
link-for-token-here = Questo link si apre solo su questo computer, finché il tutor è acceso. Un altro browser chiederà il token.
link-for-token = Questo link si apre solo per chi può accedere a questo server.
link-for-class = Questo link si apre solo sul Wi-Fi della classe, finché la lezione è in corso.
link-for-hub = Questo link si apre solo per chi può accedere all’hub della tua scuola.
site-address-bad = “{ $typed }” non è l’indirizzo di un sito. Scrivine uno che cominci con https://, di { $limit } caratteri al massimo.
referee-link-cut = Manca la fine: forse è stato tagliato.
referee-link-newer = Viene da una versione più recente (formato { $version }).
referee-link-long = Ha { $length } caratteri, e il limite è { $limit }.

## Setting up a position

present-choose-task = Che cosa chiedi di fare alla classe?
present-impossible = In queste carte c’è qualcosa da cambiare.

## Starting again once the server has stopped

way-back-binder = Binder ha fermato il tutor
way-back-hub = Il tutor si è addormentato
way-back-button = Riparti da dov’ero
way-back-offline = Se è solo caduta la connessione, aspetta che torni.
way-back-kept = Ritroverai il punto in cui eri e i tuoi progressi.
way-back-carried = Succede dopo dieci minuti senza toccare niente. Con questo pulsante torni dov’eri, con i tuoi progressi. Per ripartire può volerci qualche minuto.
way-back-place-only = Succede dopo dieci minuti senza toccare niente. Con questo pulsante torni dov’eri. Per ripartire può volerci qualche minuto.
way-back-behind = Alcune cose non stanno nel link e restano qui: { $what }. Per portarle con te, salva prima una copia di sicurezza, e poi aprila in “{ progress }”.
back-to-table = Torna al tavolo
tables-title = Giochiamo insieme
teach-tables = Tavoli
table-size =
    { $players }{ $teams ->
        [yes] {" "}a squadre
       *[no] {""}
    }
how-many = Quanti giocatori
play-a-match = Gioca una partita
