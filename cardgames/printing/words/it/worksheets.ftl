name = Nome
date = Data
answer = Risposta
or-tick = Oppure segna
working = Come? O perché no?
version = Versione { $version }
worksheet-foot = Serie { $seed }, versione { $version }, facciata { $side }
key-foot = Per la scheda con la scritta “Serie { $seed }, versione { $version }”.

your-cards = Le tue carte
left-on-table = Restano in tavola
top-discard = In cima al pozzo
hand-so-far =
    Le tue carte. { $opened ->
        [yes] Hai già aperto.
       *[no] Non hai aperto.
    }

## The engine's questions as they are put on paper, under the same keys.

dealer-is =
    { YOU($start) ->
        [yes] Dai tu le carte.
       *[no] { $start } dà le carte.
    }
cuts-ask = { dealer-is } Chi taglia il mazzo?
leads-ask = { dealer-is } Chi gioca per primo?
deals-next-ask = Ultimo mazziere: { $start }. Chi dà le carte adesso?
ask-value = Quanto vale ogni carta a scopa? Scrivi il numero nella casella sotto.
ask-what-it-takes = Giochi la tua carta. Cerchia quello che prende dal tavolo, se prende qualcosa.
ask-leftovers = La smazzata è finita. Ultima presa: { $took }. Ultima carta giocata: { $played }. Chi riceve quello che resta?
goal-plays-card = Giochi { $card }. Cerchia quello che prende dal tavolo.
goal-captures = Quali carte puoi prendere dal tavolo?
goal-sweeps = Con quale carta fai scopa?
goal-sweeps-or-cannot = Puoi fare scopa? Se sì, cerchia la carta che giochi.
ask-find-meld = Cerchia delle carte che formano un gioco.
ask-completes = Quale carta forma un gioco con le tue?
goal-opens = Hai già pescato. Puoi aprire? Se sì, con quali giochi, e con quanti punti?
goal-uses-discard = Comincia il tuo turno. Puoi raccogliere lo scarto e giocarlo in questo turno?
goal-frees-joker = Hai già pescato. Puoi liberare il jolly e giocarlo, tutto in questo turno?
goal-attaches = Hai già pescato. In questo turno puoi attaccare una carta a un gioco in tavola?
goal-closes = Hai già pescato. Puoi chiudere in questo turno?
advise-take-discard = Raccogli { SHORT($card) }.

## The key

these-cards = { $cards }
takes-nothing = Non prende
no-way = Non si può
or = Oppure: { $answer }
one-way = Sì. Un modo: { $steps }
suggests = Errore probabile dietro “{ $answer }”: { $mistake }.
watch-for = Attenzione a: { $mistakes }.
quoted = “{ $item }”
