## Goals

goal-takes-a-turn = Tocca a te. Pesca una carta dal tallone, poi scartane una.
goal-discards = Tocca a te e hai già pescato. Scarta una carta.
goal-lays =
    Tocca a te e hai già pescato. Se puoi, cala { $kind ->
        [set] una combinazione
        [run] una scala
       *[meld] un gioco
    }{ $points ->
        [0] {""}
       *[other] {" "}da almeno { $points } punti
    }.
goal-opens =
    { $keeping ->
        [yes] Hai pescato. Se puoi, apri e scarta tenendo in mano il jolly.
       *[no] Hai pescato. Se puoi, apri con almeno 40 punti, poi scarta.
    }
goal-attaches =
    Tocca a te e hai già pescato. Se puoi, attacca { $count ->
        [one] una carta
       *[other] { $count } carte
    }.
goal-frees-joker = Hai pescato. Se puoi, libera il jolly e giocalo subito.
goal-uses-discard = Tocca a te. Se puoi, raccogli lo scarto, giocalo e finisci il turno.
goal-closes = Tocca a te e hai già pescato. Se puoi, chiudi.
goal-keeps-chances = Hai pescato. Scarta in modo da aspettare più carte possibile.
goal-sheds-points = Hai pescato. Finisci il turno con meno punti possibile in mano.
goal-discards-safely = Hai pescato. Scarta una carta che Volpe non possa aggiungere ai giochi in tavola.
goal-whole-hand = Cominci tu. Gioca contro Volpe finché uno di voi chiude.

look-takes-a-turn = Trova i due mucchi. Il turno comincia da quello coperto e finisce su quello scoperto.
look-lays =
    { $kind ->
        [set] Cerca tre carte con lo stesso numero o la stessa lettera. Poi controlla i semi.
        [run] Guarda un seme alla volta. Ci sono tre carte in fila?
       *[meld] Cerca tre carte con lo stesso numero, o tre in fila. Poi controlla i semi.
    }
look-lays-points = Trova tutte le combinazioni e le scale che hai, e conta quanto vale ognuna.
look-opens = Trova tutti i giochi e sommali. C’è una carta che renderebbe di più in un altro gioco?
look-attaches = Guarda i due capi di ogni scala e il seme che manca a ogni combinazione.
look-frees-joker = Al posto di quale carta sta il jolly? Ce l’hai in mano? E hai già aperto?
look-uses-discard = Prova lo scarto con le tue carte e con quelle in tavola. E puoi raccoglierlo?
look-closes = Cerca un posto per ogni carta. Quale se ne andrà per ultima?
look-keeps-chances = Trova le coppie a cui manca una sola carta. Che cosa aspetta ognuna?
look-sheds-points = Che cosa puoi mettere in tavola? Tra le altre carte, quale costa di più?
look-discards-safely = Prova la tua carta su ogni gioco. Si attacca, o libera un jolly?

task-not-done = Però così non fai quello che ti chiedo. Prova in un altro modo o, se non c’è, tocca “Non si può”.
can-be-done = Si può fare.
step-take = Prendi { SHORT($card) } dal pozzo.
step-draw = Pesca una carta dal tallone.
step-more = Poi continua da lì.
step-next =
    { $kind ->
        [back] Prima annulla l’ultimo passo.
        [swap] Metti { SHORT($cards) } al posto del jolly in { SHORT($meld) }.
        [attach] Attacca { SHORT($cards) } a { SHORT($meld) }.
        [discard] Scarta { SHORT($cards) }.
       *[lay] Cala { SHORT($cards) }.
    }
only-a-pair = { SHORT($cards) } sono solo due carte, e per un gioco ne servono almeno tre.
cannot-borrow = A { SHORT($cards) } manca { SHORT($card) }, che però sta in un gioco in tavola: da lì le carte non si prendono in prestito.
cannot-lay =
    Queste carte non formano { $kind ->
        [set] nessuna combinazione
        [run] nessuna scala
       *[meld] nessun gioco
    }{ $points ->
        [0] {""}
       *[other] {" "}da almeno { $points } punti
    }.
cannot-until-opened =
    Prima devi aprire, e { $points ->
        [0] in mano non hai nessun gioco{ without-joker }
       *[other] con queste carte fai solo { $points } punti su 40{ without-joker }
    }.
cannot-attach-yet = Ora puoi aprire, ma con queste regole potrai attaccare solo dal prossimo turno.
cannot-attach =
    { COUNT($cards) ->
        [0] Nessuna delle tue carte si attacca a un gioco in tavola.
       *[other] Potresti attaccare { $cards }, ma non basta.
    }
cannot-swap = Per liberare il jolly serve { $wanted }, e tu non ce l’hai.
cannot-place-joker = { $card } libera il jolly, ma in questo turno non sapresti dove giocarlo.
cannot-take =
    { $opened ->
        [yes] Hai una carta sola,
       *[no] Non hai ancora aperto,
    } e con queste regole non puoi raccogliere { $card }.
cannot-use-discard =
    { $fits ->
        [yes] Potresti giocare { $card }, ma poi non avresti modo di finire il turno.
       *[no] { $card } non forma un gioco con le tue carte e non serve in tavola.
    }
cannot-open-with =
    { $points ->
        [0] { $card } non forma nessun gioco{ without-joker } con le tue carte,
       *[other] Con { $card } fai solo { $points } punti su 40{ without-joker },
    } e senza aprire non puoi raccogliere questo scarto.
cannot-close-early = Le tue carte andrebbero giù tutte, ma non puoi chiudere finché gli altri non hanno giocato un turno.
cannot-close-short = I giochi con cui potresti chiudere farebbero al massimo { $points }. Con queste regole servono 40 punti anche per chiudere in mano.
cannot-close-bare = Le tue carte andrebbero tutte in tavola, ma non ti resterebbe niente da scartare.
cannot-close =
    { COUNT($cards) ->
        [0] In questo turno non c’è modo di chiudere.
       *[other] Nel caso migliore resti con { SHORT($cards) }, quindi non puoi ancora chiudere.
    }

chances-broken = Ma senza { $card } perdi un gioco che avevi già.
chances-kept =
    { $best ->
        [yes] Ora per un nuovo gioco ti basta una di queste: { SHORT($cards) }.
       *[no] Ma così { COUNT($cards) ->
            [0] nessuna carta ti dà un nuovo gioco
           *[other] per un nuovo gioco aspetti solo { SHORT($cards) }
        }. Con un altro scarto ne aspetti { $most }.
    }
points-left =
    { $best ->
        [yes] Ora in mano hai { $points } punti: meno non si può.
       *[no] Ma se Volpe chiudesse adesso pagheresti { $points }. Puoi scendere a { $least }.
    }
discard-feeds =
    { COUNT($meld) ->
        [0] Non si attacca a nessun gioco in tavola.
       *[other] Ma Volpe potrebbe raccogliere { $card } per il gioco { SHORT($meld) }.
    }

## Dealing

ask-turned-up = Hai dato le carte e hai scoperto questa. Resta lì a cominciare il pozzo?
look-turned-up = Qui c’è un solo tipo di carta che fa discutere. È questa?
row-turned-up = Carta scoperta
ask-how-many-held = Si è già cominciato, e Volpe deve ancora pescare. Quante carte ha in mano?
look-how-many-held = Conta i dorsi delle carte, uno per uno.
one-too-many = Volpe ha { $count } carte, e dovrebbe averne { $right }.
ask-burn = Giochi contro Volpe. Tocca una sua carta, senza guardarla, per bruciarla.
look-burn = Le carte non si vedono, quindi una vale l’altra.
burn-any = Nessuno guarda la carta bruciata, quindi va bene una qualsiasi.
ask-new-stock = Il tallone è finito e nel pozzo ci sono { $count } carte. Quante vanno nel nuovo tallone?
look-new-stock = Chi gioca dopo deve trovare ancora qualcosa nel pozzo.
row-top-discard = In cima al pozzo

## Melds

row-your-cards = Le tue carte
row-pick = Scegli tra queste
row-meld =
    { $run ->
        [yes] Una scala
       *[no] Una combinazione
    }
row-on-table = In tavola
choice-set = Combinazione
choice-run = Scala
choice-neither = Nessuna
ask-meld-kind = Vuoi calare tutte queste carte insieme. Sono una combinazione o una scala?
look-meld-kind = Conta le carte. Poi guarda i semi e i numeri.
meld-shape =
    { SHORT($cards) } è una { $run ->
        [yes] scala: un solo seme, e tutte in fila
       *[no] combinazione: carte uguali, e nessun seme ripetuto
    }.
ask-completes = Tocca la carta che forma un gioco con le tue.
look-completes = { SHORT($cards) } è l’inizio di una combinazione o di una scala? Che cosa manca?
ask-find-meld = Scegli delle carte che formano un gioco, poi tocca “Controlla”.
ask-worth =
    { $count ->
        [one] Cali questo gioco. Quanto vale?
       *[other] Cali questi giochi. Quanto valgono in tutto?
    }
look-worth = Conta una carta alla volta. Attenzione a quelle senza numero.
melds-make = { $melds } fanno { $points }.
joker-counts = Qui il jolly vale { $value }.
ask-fox-counts = Volpe cala queste carte e dice: “Fanno { $points }”. Ha ragione?
fox-counted =
    { $right ->
        [yes] Stavolta Volpe ha ragione.
       *[no] Volpe ha contato male.
    }
ask-most-points = Quanti punti puoi calare al massimo con queste carte?
look-most-points = C’è una carta che può stare in due giochi diversi. Dove rende di più?
most-points-are = Il massimo è { $melds }: { $points } punti. Ogni carta sta in un solo gioco.
ask-fits = Scegli tutte le tue carte che vanno bene per un gioco in tavola, poi tocca “Controlla”.
card-fits =
    { COUNT($meld) ->
        [0] { $card } non va bene per nessuno di questi giochi.
       *[other] Non dimenticare { $card }: va bene per { SHORT($meld) }.
    }
cards-fit =
    { COUNT($cards) ->
        [0] Nessuna di queste carte va bene.
        [one] Va bene solo { $cards }.
       *[other] Vanno bene { $cards }, le altre no.
    }

## Refereeing

ask-referee =
    { $opened ->
        [yes] Volpe ha già aperto{ $drawn ->
            [yes] , ha pescato
           *[no] {""}
        } e ha { $count ->
            [one] una carta sola
           *[other] { $count } carte
        }.
       *[no] Volpe non ha aperto{ $drawn ->
            [yes] , ha pescato
           *[no] {""}
        } e ha { $count } carte.
    } Può giocare così?
look-referee = Controlla una riga alla volta. Conta anche se Volpe ha aperto o no.
row-fox-take = Volpe raccoglie
row-fox-lay = Volpe cala
row-fox-attach = Volpe attacca { $card } a
row-fox-swap = Volpe dà { $card } per questo jolly
row-fox-discard = Volpe scarta
fox-may = Volpe può farlo.
fox-may-not = Di’ a Volpe: { $cause }
fox-lays =
    { $opened ->
        [yes] Dopo l’apertura si può calare qualsiasi gioco, come { $melds }.
       *[no] Con { $melds } fa { $points }: basta per aprire.
    }

## Scoring

ask-your-cost =
    Volpe ha chiuso{ $in_one ->
        [yes] {" "}in un solo turno
       *[no] {""}
    }. Tu { $opened ->
        [yes] avevi aperto
       *[no] non avevi aperto
    }. Quanti punti paghi?
ask-foxes-cost =
    Hai chiuso{ $in_one ->
        [yes] {" "}in un solo turno
       *[no] {""}
    }. Volpe { $opened ->
        [yes] aveva aperto
       *[no] non aveva aperto
    }. Quanti punti paga?
look-cost = Prima di tutto: chi paga aveva aperto? Se sì, conta una carta alla volta, con un occhio ad assi e jolly.
ask-fox-scores = Hai chiuso. Volpe aveva aperto e dice: “Pago { $points }”. Ha ragione?
ask-void = Sono finiti due talloni interi e nessuno ha messo carte in tavola. Quanto paghi?
look-void = Qualcuno ha chiuso?
line-before = Prima
line-this-hand = Smazzata
line-total = Totale
line-now = Ora
choice-nobody = Ancora nessuno
ask-who-is-winning = Questi sono i punti finora. Tocca chi sta vincendo.
look-who-is-winning = I punti vengono dalle carte rimaste in mano. Meglio averne tanti o pochi?
lowest-leads = I punti si pagano, quindi il punteggio migliore è il più basso: { $total }, per { TE($who) }.
ask-goes-out =
    Somma i punti. { YOU($who) ->
        [yes] Hai
       *[no] { $who } ha
    } sballato?
look-totals = Somma i due numeri di quella colonna e confronta il totale con { $limit }.
total-against-limit =
    Per { TE($who) } fanno { $total }. { $out ->
        [yes] Con { $limit } o più si sballa.
       *[no] È ancora meno di { $limit }, quindi non si sballa.
    }
ask-who-wins = I punti della smazzata sono segnati. Chi ha vinto la partita?
ask-who-ends-best = Era l’ultima smazzata. Chi vince la partita?
look-who-is-in = Guarda i totali. Chi è ancora sotto { $limit }?
several-still-in = Sotto { $limit } ci sono ancora { $count } giocatori, quindi la partita continua.
ask-buys-back = Hai appena sballato. Puoi rientrare?
you-may-return = Restano in gioco in { $count }, quindi la partita continua e puoi rientrare.
too-late = È troppo tardi per rientrare.
out-for-good = Con { $total } sei fuori per sempre. Con queste regole non si rientra.
ask-return-score = Decidi di rientrare. Con quanti punti riparti?
you-return = Rientri con { $score }, il punteggio più alto tra quelli sotto { $limit }.

## A lesson that is written wrongly

cards-do-not-add-up =
    Chi { $opened ->
        [yes] ha aperto
       *[no] non ha aperto
    } non può avere { $held } carte prima di pescare, se in tavola ce ne sono { $laid }. I due giocatori ne hanno ricevute 13 a testa.
question-has-no-meld = Per questa domanda serve un gioco, e in { SHORT($cards) } non ce n’è nessuno.
question-needs-you-out = Per questa domanda il primo giocatore deve sballare, ma il suo totale è solo { $total }.
