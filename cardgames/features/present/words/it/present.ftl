## Choosing what to present

present-title = Proietta
present-keys = Vai avanti con le frecce, la barra spaziatrice o un telecomando. A chiede alla classe, H copre la mano, Q mostra un codice QR, F mette a schermo intero.
present-set-up = Scegli tu le carte
present-no-such-address = La pagina “{ $typed }” non esiste. Scegli che cosa proiettare.

## The controls

present-controls = Comandi per chi proietta
present-leave = Scegli qualcos’altro
present-change = Cambia le carte
present-forward = Avanti
present-backward = Indietro
present-skip = Salta al prossimo passo
present-play-out = Gioca fino in fondo
present-ask = Chiedi alla classe
present-follow = Seguitemi
present-following =
    { $count ->
        [0] Non è ancora entrato nessuno.
        [one] Questo passo è stato mandato a un telefono.
       *[other] Questo passo è stato mandato a { $count } telefoni.
    }
present-hide = Mano coperta
present-others = Carte degli altri scoperte
present-share = Link per tutti
present-full = Schermo intero
present-full-refused = Il browser non ha permesso lo schermo intero. Prova con F11, o dal suo menu.
present-end = Per ora è tutto!
present-hand-of = Le carte di { $who }

## Asking the class

present-vote = Su le mani! Qual è giusta?
present-which = Su le mani! Quale si può fare?
present-vote-phones = Sul telefono: qual è giusta?
present-which-phones = Sul telefono: quale si può fare?
present-answered =
    { $count ->
        [one] Ha risposto 1 su { $all }
       *[other] Hanno risposto { $count } su { $all }
    }
present-votes =
    { $count ->
        [one] 1 voto
       *[other] { $count } voti
    }
present-think = Voi che cosa ne dite?
present-hand-is-down = Scopri la mano per vedere le risposte.
present-answer = La risposta
present-more-right = Una delle risposte giuste
present-cannot = Non si può.
present-can = Un modo c’è
present-not-asked = È permesso, ma non risolve l’esercizio
present-cards = { BARE($cards) }

## The link for everyone

present-scan = Inquadra il codice e prova tu, con queste stesse carte.
present-link = Link

## Setting up a position

present-position = Le carte dell’insegnante
present-bad-link = Non riesco ad aprire le carte di questo link. { $cause }
present-link-part = La parte “{ $typed }” è rovinata, ripetuta o non c’entra con questo gioco.
present-link-lacks = Manca una parte: { $label }.
present-no-task = L’esercizio “{ $typed }” non va bene con queste carte e queste regole. Vanno bene: { $known }.
present-keep = Tienila in una raccolta
present-own-sets = I miei esercizi
