## Why a round swung

swing-closed = Hai chiuso, quindi solo gli altri hanno carte da contare.
swing-caught =
    { $shut ->
        [yes] { $who } ha chiuso prima che tu aprissi.
       *[no] { $who } ha chiuso mentre avevi ancora in mano { $held ->
            [one] una carta
           *[other] { $held } carte
        }.
    }
swing-opened =
    { YOU($who) ->
        [yes] Hai aperto, e hai ancora { swing-left }.
       *[no] { $who } ha aperto, e ha ancora { swing-left }.{ swing-shut }
    }
swing-shed =
    { YOU($who) ->
        [yes] Hai messo giù delle carte, e hai ancora { swing-left }.
       *[no] { $who } ha messo giù delle carte, e ha ancora { swing-left }.{ swing-shut }
    }
swing-left =
    { $left ->
        [one] una carta
       *[other] { $left } carte
    }
swing-shut =
    { $shut ->
        [yes] {" "}Tu non hai ancora aperto.
       *[no] {""}
    }
verb-draw = Pesca
verb-take = Raccogli
verb-lay = Cala
verb-attach = Attacca
verb-swap = Sostituisci
verb-discard = Scarta

## A habit to work on

habit-add-up = Dopo ogni pescata, somma i giochi che hai in mano. Appena arrivano a 40, apri.
habit-close = Quando hai poche carte, controlla a ogni turno se puoi liberarti di tutte.
habit-attach = Prima di scartare, prova ogni tua carta su ogni gioco in tavola, e guarda che cosa ti resta in mano.
habit-jokers = Abbi cura dei jolly. Prendine uno dal tavolo ogni volta che puoi, e usa i tuoi solo quando servono davvero.
habit-shed = Quando un altro giocatore sta finendo le carte, liberati prima di quelle alte.
habit-keep-pairs = Scarta una carta che non lega con nessun’altra, e tieni quelle che possono diventare un gioco.
habit-next-player = Prima di scartare, controlla che chi gioca dopo non possa attaccare quella carta a un gioco in tavola.
habit-discard-pile = Prima di pescare, guarda l’ultimo scarto, e raccoglilo solo se ti serve davvero.
habit-watch = Guarda quali scarti raccoglie chi gioca dopo di te, così sai quali carte non dargli.
