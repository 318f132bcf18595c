## Choosing what to present

present-title = Proietta
present-for-teachers = Per chi insegna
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
present-think = Voi che cosa ne dite?
present-hand-is-down = Scopri la mano per vedere le risposte.
present-answer = La risposta
present-more-right = Una delle risposte giuste
present-cannot = Non si può.
present-can = Un modo c’è
present-not-asked = È permesso, ma non risolve l’esercizio
present-cards = { BARE($cards) }
present-move-takes = { BARE($card) } prende { BARE($take) }.
present-move-draw = Pesca dal tallone.
present-move-take = Raccogli lo scarto, { SHORT($card) }.
present-move-back = Ritira l’ultima mossa.

## The link for everyone

present-scan = Inquadra il codice e prova tu, con queste stesse carte.
present-link = Link
present-only-here = Questo link funziona solo su questo computer. Per gli altri dispositivi, vedi “Fai entrare la classe” nella pagina per chi insegna.

## Setting up a position

present-position = Le carte dell’insegnante
present-hand-label = La mano
present-hand-ask = Quali carte ci sono in mano? Di solito sono al massimo tre.
present-hand-13 = Quali carte ci sono in mano? Prima di aprire sono 13, o 14 dopo aver pescato.
present-so-far = Finora: { $count }.
present-table-label = In tavola
present-table-ask = Quali carte ci sono in tavola?
present-fox-label = Le carte di Volpe
present-fox-ask = Dopo tocca a Volpe. Se vuoi, scegli anche le sue carte.
present-fox-none = Non si sanno
present-opened-label = Ha aperto?
present-opened-ask = Chi gioca ha già aperto?
present-opened-yes = Sì, in un turno precedente
present-opened-no = No, non ancora
present-discard-label = Lo scarto
present-discard-ask = Se deve ancora pescare, quale carta c’è in cima al pozzo?
present-discard-none = Ha già pescato
present-melds-label = Giochi in tavola
present-melds-ask = Quali giochi ci sono in tavola? Mettili uno alla volta.
present-choose-task = Che cosa chiedi di fare alla classe?
present-impossible = In queste carte c’è qualcosa da cambiare.
present-fox-count = Se la mano ne ha { $yours }, Volpe ha lo stesso numero di carte o una in meno, non { $count }.
present-opened-no-melds = Chi ha aperto ha calato dei giochi, ma in tavola non ce n’è nessuno.
present-opened-count =
    Chi ha aperto ha in mano da { $least } a { $most } carte { $drawn ->
        [yes] dopo aver pescato
       *[no] prima di pescare
    }, non { $count }.
present-unopened-count =
    Chi non ha aperto ha in mano { $drawn ->
        [yes] 14 carte dopo aver pescato
       *[no] 13 carte prima di pescare
    }, non { $count }.
present-too-rich = I modi di giocarle sono troppi per provarli tutti. Togli un jolly o un gioco.
present-bad-link = Non riesco ad aprire le carte di questo link. { $cause }
present-link-part = La parte “{ $typed }” è rovinata, ripetuta o non c’entra con questo gioco.
present-link-lacks = Manca una parte: { $label }.
present-no-task = L’esercizio “{ $typed }” non va bene con queste carte e queste regole. Vanno bene: { $known }.
