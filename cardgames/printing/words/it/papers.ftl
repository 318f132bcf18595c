## The files

rule-card = Le regole
rule-card-about = Tutte le regole in una pagina.
worksheets = Esercizi
worksheets-about =
    Dieci esercizi su due facciate, in { $versions ->
        [one] una versione
       *[other] { $versions } versioni
    }.
answer-key = Soluzioni
answer-key-about = Tutte le risposte, con la spiegazione.
score-sheet = Segnapunti
score-sheet-about = Uno per ogni tavolo.
lesson-plan = Piano della lezione
lesson-plan-about = 45 minuti per 28 alunni, senza dispositivi.
italian-deck = Mazzo italiano
italian-deck-about = Quaranta carte da ritagliare, in quattro pagine.

folder-missing = Indica una cartella dopo --out, per esempio “--out kit”.
folder-is-a-file = “{ $folder }” è un file, non una cartella. Indica un altro nome dopo --out.
cannot-write = Non si può scrivere “{ $path }”: { $cause }.
wrote-kit = { $game } ({ $rules }):
unprintable = Questi segni non si possono stampare, e al loro posto c’è un punto di domanda: { $letters }

## The rule card

rule-card-foot = * Qui le regole classiche dicono diversamente.
section-cards = Il mazzo
section-dealing = Per cominciare
section-turn = Quando tocca a te
section-sweeps = Svuotare il tavolo
section-melds = I giochi e l’apertura
section-closing = La fine della smazzata
section-scoring = I punti
scopa-card =
    { $value ->
        [1] Asso = 1
        [8] Fante = 8
        [9] Cavallo = 9
        [10] Re = 10
       *[other] { $value } { $suit ->
            [coins] denari
            [cups] coppe
            [swords] spade
           *[batons] bastoni
        }
    }
scala40-meld =
    { $kind ->
        [set] Un tris
        [run] Una scala
        [ace] Con l’asso
       *[joker] Con il jolly
    }: { $points } punti

## The score sheet

who-scores = Chi fa il punto?
column-cards = Carte
column-coins = Denari
column-settebello = Settebello
column-primiera = Primiera
column-scope = Scope
column-re-bello = Re bello
column-napola = Napola
column-round = Punti
column-total = Totale
scopa-how-to-score = Usa una riga per ogni smazzata. In ogni casella scrivi la lettera di chi segna, una volta per ogni punto. Poi conta le lettere e aggiorna i totali.
scala40-how-to-score = Usa una riga per ogni smazzata. Scrivi quanto paga ogni giocatore, poi aggiungilo al suo totale.

## The deck

deck-suit =
    Mazzo italiano, { $number } di { $pages }: { $suit ->
        [coins] denari
        [cups] coppe
        [swords] spade
       *[batons] bastoni
    }.
deck-how = Stampa a grandezza reale, su un solo lato di un cartoncino che non lasci vedere in trasparenza. Taglia lungo il tratteggio.
