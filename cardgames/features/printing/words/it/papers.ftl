## The files

rule-card = Le regole
rule-card-about = Tutte le regole in una pagina.
worksheets = Esercizi
worksheets-about =
    Esercizi su due facciate, in { $versions ->
        [one] una versione
       *[other] { $versions } versioni
    }.
answer-key = Soluzioni
answer-key-about = Tutte le risposte, con la spiegazione.
score-sheet = Segnapunti
score-sheet-about = Uno per ogni tavolo.
lesson-plan = Piano della lezione
lesson-plan-about = { $minutes } minuti per { $pupils } alunni, senza dispositivi.
table-italian = L’italiano al tavolo
table-italian-about = I nomi delle carte e le frasi del gioco, con l’inglese.
table-italian-said = Che cosa si dice
table-italian-foot = A coppie: uno legge una frase ad alta voce, l’altro la mostra con le carte.
italian-deck = Mazzo italiano
italian-deck-about = Quaranta carte da ritagliare, a grandezza naturale.

## Writing them

folder-missing = Indica una cartella dopo --out, per esempio “--out kit”.
folder-is-a-file = “{ $folder }” è un file, non una cartella. Indica un altro nome dopo --out.
cannot-write = Non si può scrivere “{ $path }”: { $cause }.
wrote-kit = { $game } ({ $rules }):
unprintable = Questi segni non si possono stampare, e al loro posto c’è un punto di domanda: { $letters }

## The rule card

rule-card-foot = * Qui le regole classiche dicono diversamente.

## The score sheet

who-scores = Chi fa il punto?

## The deck

deck-suit =
    Mazzo italiano, { $number } di { $pages }: { $suit ->
        [coins] denari
        [cups] coppe
        [swords] spade
       *[batons] bastoni
    }.
deck-page = Mazzo italiano, { $number } di { $pages }.
deck-how = Stampa a grandezza reale, su un solo lato di un cartoncino che non lasci vedere in trasparenza. Taglia lungo il tratteggio.
