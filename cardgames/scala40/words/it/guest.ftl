## First steps

watch-silence = {""}
watch-look = Guarda il tavolo, poi tocca “Avanti”.
watch-aim = Giochi contro Volpe. Sei il mazziere, e hai dato 13 carte a testa: queste sono le tue. Vince chi se ne libera per primo. Guarda il turno di Volpe.
watch-stock = Il tallone
watch-draw = Prima Volpe pesca, cioè prende una carta dal mucchio coperto, il tallone. Sono due mazzi mescolati, quindi ogni carta ha una gemella.
watch-meld = Un gioco
watch-lay = Poi Volpe cala, cioè mette in tavola dei gruppi di carte, che si chiamano giochi. Qui ci sono tre 8, e poi 5, 6 e 7 in fila.
watch-points = { $points } punti
watch-open = Qui ogni carta vale il suo numero, quindi questi giochi fanno { $first } + { $second } = { $total } punti. I primi che cali devono fare almeno 40. Questo si chiama aprire.
watch-discard = Infine Volpe scarta, cioè mette una carta sul mucchio scoperto, il pozzo. Ogni turno va così: pesca, cala se puoi, scarta.
first-meld =
    Tocca le tre carte { $kind ->
        [set] del tuo tris
       *[run] della tua scala
    }, poi “{ lay-meld }”.
first-discard = Tocca una qualsiasi delle tue carte, poi “{ discard }”.

## The short game

short-game-wait = Tocca a Volpe.
short-game-draw = È il tuo turno. Tocca il tallone per pescare.
short-game-take = È il tuo turno. La carta sul pozzo ti serve: raccoglila.
short-game-lay =
    { $opened ->
        [yes] Hai un gioco in mano. Calalo.
       *[no] { $begun ->
            [yes] Cala un altro gioco, per arrivare a 40.
           *[no] Ora i tuoi giochi arrivano a 40! Calali uno alla volta.
        }
    }
short-game-attach = Una tua carta sta bene in un gioco in tavola. Attaccala.
short-game-swap = Una tua carta può prendere il posto di un jolly. Scambiali.
short-game-short = I tuoi giochi fanno solo { $points } su 40, quindi tienili. Scarta una carta che non ti serve, per esempio { SHORT($card) }.
short-game-discard = Finisci il turno. Scarta una carta che non ti serve, per esempio { SHORT($card) }.
short-game-close = Scarta l’ultima carta, e hai chiuso!
short-game-over = La smazzata è finita: è ora di contare.
short-game-count = Le carte rimaste in mano sono punti di penalità.

## The crib

crib-meld =
    { $kind ->
        [set] Tris
       *[run] Scala
    }: { $points }
crib-turn-lead = Turno:
crib-turn =
    Pesca una carta, cala quello che puoi e scartane una. Puoi raccogliere lo scarto { $open_with_discard ->
        [yes] anche per aprire
       *[no] dopo aver aperto
    }, { $keep_discard ->
        [yes] e se hai già aperto puoi tenerlo.
       *[no] se lo giochi subito.
    }{ $one_card_draws ->
        [yes] {" "}Con una carta sola devi pescare dal tallone.
       *[no] {""}
    } { $discard_fitting ->
        [yes] { $discard_joker ->
            [yes] Puoi scartare qualsiasi carta.
           *[no] Non scartare un jolly.
        }
       *[no] { $discard_joker ->
            [yes] Non scartare una carta che attacca.
           *[no] Non scartare un jolly, né una carta che attacca.
        }
    }
crib-open-lead = Apri:
crib-open =
    I tuoi primi giochi devono fare 40. Una figura vale 10 e l’asso 11{ $low_ace ->
        [1] , o 1 se sta prima del 2
       *[other] , anche prima del 2
    }. Un gioco può avere { $jokers_per_meld ->
        [2] due
       *[1] un
    } jolly. Dopo aver aperto puoi attaccare a ogni gioco. Se liberi un jolly, { $keep_joker ->
        [yes] tienilo pure
       *[no] rigiocalo subito
    }.
crib-close-lead = Chiudi:
crib-close =
    { $final_discard ->
        [yes] Scarta l’ultima carta.
       *[no] Svuota la mano, anche senza scarto.
    }
crib-score-lead = Punti:
crib-score =
    Paghi le carte che ti restano in mano. L’asso costa 11 e il jolly 25. Se non hai aperto paghi 100. { $limit ->
        [none] Vince il totale più basso.
       *[other] A { $limit } sei fuori.{ $buy_back ->
            [yes] {" "}Se restano in gara almeno in due, puoi rientrare col loro punteggio più alto.
           *[no] {""}
        }
    }

## Things that are said. The Italian is the phrase, and the English is its meaning.

say-deal = Chi dà le carte?
say-whose-turn = A chi tocca?
say-your-turn = Tocca a te: pesca e scarta!
say-set = Cala un tris!
say-run = Cala una scala di cuori!
say-worth = Quanto vale?
say-attach-it = Attacca la donna di picche!
say-close-it = Dai, chiudi!
say-points = Quanti punti hai in mano?
say-out = Hai sballato?
say-close = Chiudo!
say-open = Apro!
say-swap = Prendo il jolly.
say-attach = Attacco.
say-lay = Calo.
say-take = Raccolgo.
say-discard = Scarto.
