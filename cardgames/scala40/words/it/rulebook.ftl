# Each rule is worded from the options in force, which arrive under their own names.

# The rulebook marks our own additions. A lesson or a hint does not stop for that.
ours =
    { $noted ->
        [yes] {" "}(Questa parte l’abbiamo aggiunta noi, perché ogni smazzata possa finire.)
       *[no] {""}
    }
ours-burn =
    { $noted ->
        [yes] {" "}(Metterla in fondo è una nostra aggiunta.)
       *[no] {""}
    }
ours-last =
    { $noted ->
        [yes] {" "}(Scartare l’ultima è una nostra aggiunta.)
       *[no] {""}
    }

rule-players-title = Lo scopo
rule-players = Si gioca da due a sei, con 108 carte: due mazzi e quattro jolly. Cerca di restare senza carte prima degli altri. Quelle che ti rimangono in mano si pagano, quindi meno punti hai, meglio è.
rule-cut-title = Tagliare il mazzo
rule-cut = Il mazziere mescola. Poi, di solito, chi siede alla sua destra taglia il mazzo.
rule-direction-title = Da che parte si gira
rule-direction = Per dare le carte e per giocare si parte dalla sinistra del mazziere e si gira in senso orario. Dopo ogni smazzata anche il mazzo passa a sinistra.
rule-deal-title = Dare le carte
rule-deal = Il mazziere dà 13 carte a testa, una alla volta, cominciando dalla sua sinistra. Poi ne scopre una: è la prima del pozzo, il mucchio degli scarti. Le altre formano il tallone.
rule-joker-up-title = Se si scopre un jolly
rule-joker-up =
    { $bury_joker ->
        [yes] Se la carta scoperta all’inizio è un jolly, si infila nel tallone e se ne scopre un’altra.
       *[no] Se la carta scoperta all’inizio è un jolly, resta dov’è.{ ours }
    }
rule-fourteenth-title = Una carta di troppo
rule-fourteenth =
    { $burn_fourteenth ->
        [yes] Se qualcuno ha ricevuto quattordici carte e si è già cominciato, un avversario ne sceglie una senza guardare. Quella carta è bruciata e finisce nel pozzo.{ ours-burn }
       *[no] Tutti devono partire con 13 carte esatte, quindi conta le tue prima di cominciare.
    }
rule-turn-title = Il turno
rule-turn = Prima peschi una carta. Poi, se puoi e se vuoi, metti delle carte in tavola. Alla fine ne scarti una.
rule-take-discard-title = Raccogliere lo scarto
rule-take-discard =
    Invece di pescare puoi raccogliere la carta in cima al pozzo{ $keep_discard ->
        [yes] . Se hai già aperto, puoi anche tenerla in mano.
       *[no] , ma devi metterla in tavola in quello stesso turno.
    }
rule-take-unopened-title = Lo scarto prima di aprire
rule-take-unopened =
    { $open_with_discard ->
        [yes] Se non hai ancora aperto, puoi raccogliere lo scarto solo per aprire subito. Quella carta deve stare nei giochi con cui fai 40.
       *[no] Finché non hai aperto non puoi raccogliere lo scarto. A molti tavoli però si può, se apri con quella carta: chiedi prima!
    }
rule-one-card-title = Con una carta sola
rule-one-card =
    { $one_card_draws ->
        [yes] Se cominci il turno con una sola carta in mano, devi pescare dal tallone.
       *[no] Anche con una sola carta in mano puoi scegliere tra il tallone e il pozzo.
    }
rule-meld-title = I giochi
rule-meld = Un gioco è fatto di tre o più carte calate insieme. Può essere una combinazione, come 9♥ 9♣ 9♠, o una scala, come 4♦ 5♦ 6♦.
rule-set-title = Le combinazioni
rule-set = Una combinazione è fatta di carte con lo stesso numero o la stessa figura, tutte di semi diversi. Con tre carte è un tris, con quattro un poker.
rule-run-title = Le scale
rule-run = Una scala è fatta di tre o più carte in fila, tutte dello stesso seme. L’asso (A) va prima del 2 o dopo il re, mai in mezzo ai due.
rule-one-joker-title = I jolly in un gioco
rule-one-joker =
    Il jolly sostituisce qualsiasi carta e ne prende il valore{ $jokers_per_meld ->
        [2] . In un gioco ce ne possono essere due, ma servono anche due carte vere.
       *[1] , ma in un gioco ce ne può essere uno solo.
    }
rule-values-title = Quanto vale un gioco
rule-values =
    In un gioco, le carte con un numero valgono quel numero. Fante, donna e re valgono 10. L’asso vale 11{ $low_ace ->
        [1] , ma solo 1 se sta prima del 2
       *[other] {""}
    }.{ $high_ace ->
        [10] {" "}Dopo il re vale 10.
       *[11] {""}
    } Il jolly vale come la carta che sostituisce.
rule-ace-title = L’asso prima del 2
rule-ace =
    { $low_ace ->
        [1] Prima del 2 l’asso vale solo 1, quindi A-2-3 fa 6. { $high_ace ->
            [10] Dopo il re vale 10, e in un tris 11.
           *[11] In tutti gli altri casi vale 11.
        }
       *[other] { $high_ace ->
            [10] Prima del 2 l’asso vale 11, quindi A-2-3 fa 16. Dopo il re vale 10.
           *[11] L’asso vale sempre 11, anche prima del 2, quindi A-2-3 fa 16.
        }
    }
rule-joker-place-title = Il posto del jolly
rule-joker-place = Il jolly vale come la carta che sostituisce. In una scala resta dove lo metti.
rule-opening-title = Aprire con 40
rule-opening =
    Le prime carte che cali devono essere giochi tuoi, tutti nello stesso turno, e insieme devono fare almeno 40 punti. Questo si chiama aprire.{ $jokers_in_opening ->
        [no] {" "}I giochi con un jolly non contano per i 40 punti.
       *[yes] {""}
    }
rule-attach-title = Attaccare
rule-attach =
    { $attach_at_once ->
        [yes] Appena hai aperto
       *[no] Dal turno dopo la tua apertura
    } puoi attaccare carte ai giochi di chiunque. I giochi in tavola non si smontano mai. Allungare un gioco che hai calato in questo stesso turno fa parte della calata, e conta per i 40 punti.
rule-swap-title = Prendere un jolly
rule-swap =
    Dopo aver aperto puoi prendere un jolly dal tavolo, se metti al suo posto la carta che sostituisce.{ $joker_from_three ->
        [no] {" "}In un tris il terzo seme si attacca e basta: è il quarto che libera il jolly.
       *[yes] {""}
    }
rule-freed-joker-title = Il jolly liberato
rule-freed-joker =
    { $keep_joker ->
        [yes] Se liberi un jolly, puoi tenerlo in mano per un altro turno.
       *[no] Se liberi un jolly, devi rimetterlo in tavola in quello stesso turno.
    }
rule-take-back-title = Cambiare idea
rule-take-back = Finché non scarti, puoi ritirare le mosse di questo turno. Solo la carta pescata dal tallone non si può rimettere a posto.
rule-discard-fitting-title = Scartare una carta che attacca
rule-discard-fitting =
    { $discard_fitting ->
        [yes] Puoi scartare anche una carta che si attacca a un gioco in tavola.{ ours }
       *[no] Non puoi scartare una carta che si attacca a un gioco in tavola, a meno che tu abbia aperto e ti restino solo una o due carte. Se però non puoi scartare nient’altro, va bene anche quella.{ ours }
    }
rule-discard-joker-title = Scartare un jolly
rule-discard-joker =
    { $discard_joker ->
        [yes] Puoi scartare un jolly.{ ours }
       *[no] Puoi scartare un jolly solo per chiudere, o se in mano hai soltanto jolly.{ ours }
    }
rule-closing-title = Chiudere
rule-closing =
    { $final_discard ->
        [yes] Quando scarti la tua ultima carta chiudi, e la smazzata finisce. Quindi tienine sempre una da scartare.
       *[no] Quando resti senza carte chiudi, e la smazzata finisce. Puoi calarle tutte, o scartare l’ultima.{ ours-last }
    }
rule-early-close-title = Chiudere al primo giro
rule-early-close =
    { $early_close ->
        [yes] Puoi chiudere anche prima che gli altri abbiano giocato un turno.{ ours }
       *[no] Non puoi chiudere finché tutti gli altri non hanno giocato un turno.
    }
rule-close-in-one-title = Chiusura in mano
rule-close-in-one =
    { $close_under_40 ->
        [yes] Se in un solo turno cali tutte le tue carte in giochi nuovi, chiudi in mano, anche senza arrivare a 40.
       *[no] Anche per chiudere in mano, cioè in un solo turno, ti servono i 40 punti dell’apertura.
    }{ $one_turn_doubles ->
        [yes] {" "}Se chiudi in mano gli altri pagano il doppio{ $doubles_hundred ->
            [yes] , e chi non ha aperto paga 200.
           *[no] , ma chi non ha aperto paga sempre 100.
        }
       *[no] {""}
    }
rule-restock-title = Se finisce il tallone
rule-restock = Quando il tallone finisce, se ne fa uno nuovo mescolando tutti gli scarti, tranne quello in cima.
rule-void-title = Una smazzata senza fine
rule-void = Se si pescano due talloni interi di fila e nessuno mette carte in tavola, non si segnano punti e lo stesso mazziere ridà le carte.{ ours }
rule-penalty-title = Contare le carte in mano
rule-penalty =
    Chi chiude segna 0. Gli altri pagano le carte che hanno in mano: quelle con un numero valgono quel numero, le figure 10, l’asso 11, il jolly 25.{ $lone_ace ->
        [1] {" "}Se ti resta solo un asso, paghi 1.
       *[11] {""}
    }
rule-unopened-title = Chi non ha aperto
rule-unopened =
    Se qualcuno chiude e tu non hai ancora aperto, paghi 100, qualunque carta tu abbia in mano.{ $one_turn_doubles ->
        [yes] { $doubles_hundred ->
            [yes] {" "}Se chiude in mano, paghi 200.
           *[no] {""}
        }
       *[no] {""}
    }
rule-match-title = Sballare e vincere
rule-match =
    I punti si sommano da una smazzata all’altra. { $limit ->
        [none] Nessuno sballa. Dopo { $rounds ->
            [one] una smazzata
           *[other] { $rounds } smazzate
        }, o quando decidete di smettere, vince chi ha meno punti. In caso di pareggio se ne gioca un’altra.
       *[other] Se arrivi a { $limit } o più, sballi: sei fuori dalla partita. Vince l’ultimo che resta sotto { $limit }.
    }
rule-buy-back-title = Rientrare
rule-buy-back =
    { $limit ->
        [none] Nessuno sballa, quindi non c’è bisogno di rientrare.
       *[other] { $buy_back ->
            [yes] Se sballi, puoi rientrare con il punteggio più alto tra quelli ancora sotto { $limit }. Ma se sotto è rimasto un solo giocatore, ha già vinto.
           *[no] Se arrivi a { $limit } sei fuori per sempre. Non si può rientrare.
        }
    }
