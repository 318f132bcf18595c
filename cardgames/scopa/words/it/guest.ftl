## First steps

watch-silence = {""}
watch-look = Guarda le carte, poi tocca “Avanti”.
first-capture =
    Tocca la tua carta. Poi tocca quella sul tavolo { $capture ->
        [fifteen] che con lei fa 15
       *[equal] con lo stesso numero
    }, e infine il pulsante grande.
first-suits = Le carte sono divise in quattro famiglie, che si chiamano semi. Guarda che cosa c’è disegnato.
first-suit =
    { $suit ->
        [coins] Denari
        [cups] Coppe
        [swords] Spade
       *[batons] Bastoni
    }
first-pictures = Le carte vere non hanno numeri: si contano i denari, le coppe, le spade o i bastoni. L’1 si chiama asso. Fante, cavallo e re sono le figure: il fante ha il cappello, il re la corona.
first-primiera = La primiera è il punto per chi ha preso le carte migliori. Solo per questo punto, ogni carta conta il numero che le vedi sopra.
first-primiera-order = Dalla migliore alla peggiore, in ogni seme
first-primiera-best = Conta solo la tua carta migliore di ogni seme. Tocca quelle quattro carte, poi “Controlla”.
first-primiera-winner = Somma le tue quattro carte migliori, poi quelle di Volpe. Il punto va al totale più alto. A chi?

## The short game

short-game-wait = Tocca a Volpe.
short-game-sweep = Tocca a te. Somma le carte sul tavolo: puoi prenderle tutte?
short-game-prize = Tocca a te. Prendi { $card }, la carta più preziosa.
short-game-take = Tocca a te. Una delle tue carte può prendere.
short-game-lay = Tocca a te. Non puoi prendere niente, quindi cala una carta.
short-game-over = Avete giocato tutte le 40 carte: è ora di contare i punti.
short-game-point =
    { $point ->
        [cards] Chi ha preso più della metà delle 40 carte fa 1 punto. Queste sono le tue. A chi va il punto?
        [coins] Chi ha preso più della metà delle 10 carte di denari fa 1 punto. Se siete pari, cioè è patta, non va a nessuno. Qui a chi va?
       *[other] Il 7 di denari si chiama settebello, e da solo vale 1 punto. A chi va?
    }
short-game-total =
    { $primiera ->
        [points] Un altro punto, la primiera, va alle carte migliori: la impari tra poco.{" "}
       *[other] {""}
    }Quanti punti hai in tutto?
short-game-result =
    { $ahead ->
        [you] Hai battuto Volpe { $yours } a { $foxs }!
        [fox] Questa smazzata va a Volpe, { $foxs } a { $yours }.
       *[nobody] Anche Volpe: siete pari.
    }

## The crib

crib-card =
    { $value ->
        [1] Asso 1
        [7] Settebello
        [8] Fante 8
        [9] { PACK($card) ->
            [french] Donna 9
           *[other] Cavallo 9
        }
       *[10] Re 10
    }
crib-deal-lead = Carte:
crib-deal = Dai { $hand_size } carte a testa, partendo dalla tua destra, e mettine { $table_size } scoperte in tavola. Quando nessuno ne ha più, danne altre { $hand_size } a testa.
crib-take-lead = Presa:
crib-take =
    Gioca una carta. Prende { $capture ->
        [fifteen] le carte che con lei fanno 15
       *[equal] una carta dello stesso valore o, se non c’è, più carte che insieme lo fanno
    }. Se può prendere, deve.
crib-sweep-lead = Scopa:
crib-sweep =
    Se prendi tutto il tavolo fai scopa{ $last_card_scopa ->
        [yes] , anche
       *[no] , ma non
    } con l’ultima carta della smazzata. { $refill ->
        [yes] Poi vanno in tavola quattro carte nuove.
       *[no] Poi il tavolo resta vuoto.
    }
crib-score-lead = Punti:
crib-score =
    Le carte rimaste alla fine vanno all’ultimo che ha { $leftovers ->
        [play] giocato
       *[capture] preso
    }. Fai 1 punto per ognuna di queste cose: più carte, più denari, { $primiera ->
        [points] la primiera,{" "}
        [sevens] più sette,{" "}
       *[none] {""}
    }{ $point_per_scopa ->
        [yes] ogni scopa,{" "}
       *[no] {""}
    }{ $most_scope ->
        [yes] più scope,{" "}
       *[no] {""}
    }il settebello. Un pareggio non dà punti. Si vince a { $target }.
crib-primiera-lead = Primiera:
crib-primiera = Somma la tua carta migliore di ognuno dei quattro semi, contando { $values }.
crib-primiera-value =
    { $rank ->
        [1] asso
        [8] fante
        [9] { PACK($card) ->
            [french] donna
           *[other] cavallo
        }
        [10] re
       *[other] { $rank }
    } = { $value }

## Things that are said. The Italian is the phrase, and the English is its meaning.

say-cut = Chi taglia?
say-deal = Chi dà le carte?
say-your-turn = Tocca a te!
say-whose-turn = A chi tocca?
say-coins = Dove sono i denari?
say-horse = Cerca il cavallo!
say-worth = Quanto vale?
say-take-it = Prendi il re di coppe!
say-seven = Prendo il sette col sette.
say-lay-one = Cala una carta!
say-sweep-it = Fai scopa!
say-most-coins = Chi ha più denari?
say-won = Chi ha vinto?
say-scopa = Scopa!
say-settebello = Settebello!
say-take = Prendo.
say-nothing = Non prendo niente.
