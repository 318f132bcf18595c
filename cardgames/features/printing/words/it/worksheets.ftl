name = Nome
date = Data
answer = Risposta
or-tick = Oppure segna
working = Come? O perché no?
version = Versione { $version }
worksheet-foot = Serie { $seed }, versione { $version }, facciata { $side }
key-foot = Per la scheda con la scritta “Serie { $seed }, versione { $version }”.
your-cards = Le tue carte

## The key

these-cards = { $cards }
or-answer = Oppure: { $answer }
one-way = Sì. Un modo: { $steps }
suggests = Errore probabile dietro “{ $answer }”: { $mistake }.
watch-for = Attenzione a: { $mistakes }.
quoted = “{ $item }”
every-one-of = Tutte queste: { $steps }

## Stampare dal browser

sheet-print = Stampa
sheet-print-about = Per avere un PDF, scegli “Salva come PDF” nella finestra che si apre.
sheet-no-cards = Nessuna carta
