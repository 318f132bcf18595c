coach-sign = { SHORT($card) }
coach-no-turn = Non c’è nessuna mossa da scegliere: non tocca a { TE($who) }.
coach-one-decision = Si può giudicare una cosa alla volta: una pescata dal tallone, oppure le mosse fino a uno scarto.

## What to notice

coach-look-discard = Guarda { $card } in cima al pozzo. Riusciresti a mettere questa carta in tavola subito?
coach-look-close =
    { $count ->
        [one] Hai una sola carta in mano. Che cosa succede quando te ne liberi?
       *[other] Hai { $count } carte in mano. Di quante potresti liberarti adesso?
    }
coach-look-forty =
    Per aprire { $short ->
        [one] ti serve un punto
       *[other] ti servono { $short } punti
    }. Cerca combinazioni e scale tra le tue carte, e fai la somma.
coach-look-table-joker = Guarda il jolly in { SHORT($meld) }. Quale carta sostituisce?
coach-look-joker = Hai un jolly in mano. Ti serve davvero giocarlo subito?
coach-look-threat =
    { YOU($who) ->
        [yes] Hai
       *[no] { $who } ha
    } { $count ->
        [one] una sola carta
       *[other] solo { $count } carte
    } in mano. Quanto ti costerebbero le tue, se la smazzata finisse ora?
coach-look-next = Dopo tocca a { TE($who) }. Quale delle tue carte potrebbe far comodo?
coach-look-table = Hai aperto. Cerca i giochi che hai in mano e le carte da attaccare a quelli in tavola.
coach-look-pairs = Cerca le carte che stanno bene insieme: stesso numero, o vicine nello stesso seme. Quali avanzano?
coach-look-owed = Hai raccolto { $card }, e ora questa carta deve andare in tavola. C’è un modo?
coach-look-freed = Il jolly che hai liberato deve tornare in tavola. C’è un modo?
coach-look-last-card = Non puoi chiudere finché tutti non hanno giocato un turno. Che cosa ti resta da scartare?

## Principles

coach-on-unopened = Con queste regole può raccogliere dal pozzo solo chi ha già aperto.
coach-on-one-card = Con queste regole chi ha una sola carta pesca sempre dal tallone.
coach-on-taking = Raccogli lo scarto quando puoi metterlo subito in tavola. Meglio una carta sicura che una a sorpresa.
coach-on-taking-to-open = Prima di aprire, raccogli lo scarto solo se entra nei giochi che fanno i tuoi 40 punti.
coach-on-taking-costs = Non sempre conviene raccogliere uno scarto che puoi giocare. Pensa a che cosa ti resterebbe in mano.
coach-on-keeping = Qui lo scarto si può tenere in mano. Raccoglilo quando ti serve più di una carta pescata a caso.
coach-on-closing = Chiudi appena puoi. Tu segni 0, e gli altri contano le loro carte.
coach-on-opening = Apri appena puoi. Se qualcuno chiude prima che tu abbia aperto, paghi almeno 100.
coach-on-building = Finché non arrivi a 40, tieni i giochi e le carte che stanno bene insieme. Con quelle alte fai prima.
coach-on-swapping = Se hai la carta che un jolly sostituisce, fai lo scambio. Il jolly va bene in molti più posti.
coach-on-joker = Un jolly può completarti un gioco più avanti. Usalo quando ti fa calare altre carte, o quando qualcuno sta per chiudere.
coach-on-spare = Per chiudere serve un’ultima carta da scartare. A volte conviene tenerne una da parte.
coach-on-laying = Dopo l’apertura, metti giù le carte. Paghi solo quelle che ti restano in mano.
coach-on-shedding = Quando qualcuno sta per chiudere, liberati delle carte che costano di più.
coach-on-staying-in = Vicino al limite, conta le tue carte. Tienile abbastanza basse da non sballare se qualcuno chiude.
coach-on-guarding = Il tuo scarto è un’occasione per chi gioca dopo di te. Cerca di non regalare una carta utile.
coach-on-discarding = Tieni le carte che più facilmente faranno un gioco. Delle altre, scarta prima le più alte.
coach-on-back = Finché il turno non finisce, niente è definitivo. Se non sai come uscirne, torna indietro di un passo.

## Why to draw, or to take

coach-must-draw =
    { $one_card ->
        [yes] Hai una sola carta, quindi con queste regole devi pescare dal tallone.
       *[no] Non hai ancora aperto, quindi con queste regole devi pescare dal tallone.
    }
coach-take-useless = In questo turno non riusciresti a mettere in tavola { $card }.
coach-take-short = In questo turno non riusciresti ad aprire con { $card }.
coach-take-melds = Con { $card } puoi calare { SHORT($meld) }.
coach-take-attaches = Puoi attaccare { $card } e fare { SHORT($meld) }.
coach-take-frees = Puoi scambiare { $card } con un jolly in tavola.
coach-take-stays = In questo turno non metteresti in tavola { $card }, e il tallone promette di più.
coach-take-keeps = Puoi tenere { $card } per dopo, e probabilmente ti servirà più di una carta del tallone.
coach-take-spends-joker = Raccogliere { $card } ti costa un jolly, che più avanti può servirti di più.
coach-take-leaves-two = Se raccogli resti con { SHORT($kept) }: troppo poco per fare un gioco e avere ancora una carta da scartare.

## Why to play to the table

coach-closes = In questo turno puoi finire le carte e chiudere!
coach-opens = In tutto fa { $points }: apri, e non rischi più i 100 punti.
coach-cannot-open =
    { $points ->
        [0] Non hai ancora nessun gioco{ without-joker }.
       *[other] Per ora i tuoi giochi{ without-joker } fanno solo { $points }.
    }
coach-cannot-open-yet = Se aprissi ora, non ti resterebbe uno scarto permesso dalle regole.
coach-frees-joker = Con { $card } liberi un jolly.
coach-keeps-joker = Tieni un jolly in mano: può completare il tuo prossimo gioco.
coach-keeps-a-spare = Potresti giocare { $card }, ma aspetta: ti servirà un’ultima carta da scartare.
coach-sheds-joker = { $who } potrebbe chiudere presto, e un jolly in mano ti costerebbe 25.
coach-lays =
    Così ti liberi di { $count ->
        [one] una carta, che vale
       *[other] { $count } carte, che valgono
    } { $points }.
coach-dead-end = Da qui non c’è modo di finire il turno.

## Why this discard

coach-only-discard = { $card } è l’unica carta che puoi scartare.
coach-no-gift = Non scartare { $card }: { $who } potrebbe raccogliere questa carta e giocarla.
coach-watches = Prima { $who } ha raccolto { SHORT($picked) }, e forse cerca anche { SHORT($card) }: meglio non regalare niente.
coach-sheds = { $who } potrebbe chiudere presto, e { $card } ti costerebbe { $points }.
coach-stays-in = Così le tue carte costano solo { $points }, e sballi con { $room }.
coach-twin = Hai { $card } due volte, e in un gioco ne entra una copia sola.
coach-lone = { $card } non lega con nessuna tua carta, e ti costerebbe { $points }.
coach-lone-unopened = { $card } non lega con nessuna tua carta.
coach-dead-pair = Per { SHORT($pair) } serve { $outs }, ma sono carte già uscite tutte.
coach-keeps-pair = { SHORT($card) } ti serve meno di { SHORT($pair) }: lì per fare un gioco basta { $outs }.
coach-saves = Senza { $card }, le tue carte costano { $points } in meno.
coach-not-needed = I tuoi giochi valgono lo stesso anche senza { $card }.

## What a play threw away

coach-missed-take = Potevi raccogliere { $card } dal pozzo.
coach-missed-close = In questo turno potevi liberarti di tutte le carte e chiudere.
coach-missed-opening = Potevi aprire con { $points }. Finché non apri, rischi 100 punti.
coach-missed-swap = Potevi liberare il jolly in { SHORT($meld) }.
coach-threw-joker = Hai scartato un jolly, la carta più utile di tutte.
coach-spent-joker = Hai giocato un jolly che potevi tenere per il prossimo gioco.
coach-left-in-hand =
    Potevi mettere in tavola { $count ->
        [one] una carta
       *[other] { $count } carte
    } in più.
coach-left-with-two = Hai tenuto solo { SHORT($kept) }: troppo poco per fare un gioco e avere ancora una carta da scartare.
coach-gave = { $card } trova posto in tavola, quindi { $who } poteva raccogliere questa carta e giocarla.
coach-broke-meld = Senza { $card } i tuoi giochi fanno { $points }. Potevi restare a { $before }.
coach-broke-pair = Hai separato { SHORT($pair) }: per fare un gioco bastava { $outs }.
coach-risked-match = Le carte che hai tenuto costano { $points }: abbastanza per sballare. Potevi scendere a { $least }.
coach-kept-dear = Le carte che hai tenuto costano { $points }. Potevi scendere a { $least }.
coach-kept-dear-late = { $who } stava per chiudere, e hai tenuto carte che costano { $points }. Potevi scendere a { $least }.

## Why to break up a meld

coach-splits-to-open = Dividi { SHORT($meld) } per fare { SHORT($made) }. Tenendole insieme arriveresti solo a { $points }.
coach-splits =
    Dividi { SHORT($meld) } per fare { SHORT($made) }. { COUNT($kept) ->
        [0] Ti liberi comunque di tutte quelle carte.
       *[other] Così tieni { SHORT($kept) } per un altro gioco.
    }
coach-breaks-low = { SHORT($meld) } vale solo { $points }. Rompi questo gioco: con le altre carte è più facile arrivare a 40.
coach-breaks-last = Non puoi calare { SHORT($meld) }, perché ti serve una carta da scartare. Quindi devi scartarne una.

## What is worse about a play that has not been made

coach-worse-no-close = In questo turno puoi liberarti di tutte le carte, ma non così.
coach-worse-no-take = Se raccogli { $card } dal pozzo, puoi chiudere in questo turno.
coach-worse-passes = Rinunci a raccogliere { $card }, che ti serve, per una carta che potrebbe non servirti.
coach-worse-no-opening = Puoi aprire subito con { $points }. Se aspetti, rischi 100 punti.
coach-worse-throws-joker = Così butti via un jolly, la carta più utile che ci sia.
coach-worse-no-joker = Così hai un jolly in meno per il prossimo gioco.
coach-worse-more-cards =
    Così ti { $count ->
        [one] resta in mano una carta
       *[other] restano in mano { $count } carte
    } in più.
coach-worse-two-left = Così ti restano solo { SHORT($kept) }: troppo poche per fare un gioco e avere una carta da scartare.
coach-worse-gives = { $card } trova posto in tavola, quindi { $who } può raccogliere questa carta e giocarla.
coach-worse-melds = Senza { $card } i tuoi giochi fanno { $points } invece di { $before }.
coach-worse-pair = Così separi { SHORT($pair) }: per fare un gioco basta { $outs }.
coach-worse-dearer = Le carte che tieni ti costerebbero { $points } invece di { $least }.
