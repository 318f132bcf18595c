title = Scala Quaranta
pitch = Metti giù le carte a gruppi, e resta senza prima degli altri.

preset-standard = Regole classiche
preset-farm = Regole della fattoria
about-standard = Il modo più diffuso di giocare. Chi arriva a 101 punti di penalità è fuori per sempre.
about-house = Una versione di casa. È più facile mettere giù le prime carte, e chi è fuori può rientrare.

caption = Scala Quaranta ({ $rules }). Carte nel tallone: { $stock }.
meld-number = Gioco { $number }
discard-pile = Pozzo
hand-of =
    { YOU($who) ->
        [yes] Le tue carte
       *[no] Le carte di { $who }
    }

## Bad input

how-to-write = Scrivi A, un numero da 2 a 10, J, Q o K e poi h (cuori), d (quadri), c (fiori) o s (picche), per esempio Qh. Il jolly è JK.
how-to-attach = In “{ $typed }” ci vogliono una carta e il numero di un gioco, come in “attach 7h to 0 high” o “swap 7h in 0”.
no-such-table = A Scala Quaranta si gioca da 2 a 6, non in { $players }.
needs-a-hand = In una posizione ci vuole “hand” oppure “hands”, come in “hand: 9h 10h Jh 2s”.
hands-against-players = Il numero delle mani ({ $hands }) è diverso da quello dei giocatori ({ $players }).
hand-too-big = Qui si tengono in mano al massimo { $limit } carte, non { $count }.
hand-against-seat =
    { $holds ->
        [yes] Chi siede al posto { $seat } ha chiuso o è fuori, quindi non può avere carte.
       *[no] Chi siede al posto { $seat } non ha carte, eppure non ha chiuso e non è fuori.
    }
turn-is-out = Chi siede al posto { $seat } è fuori, quindi non può essere il suo turno.
not-a-meld = In tavola non può esserci { SHORT($cards) }. { $cause }
melds-without-opening = In tavola ci sono dei giochi, quindi qualcuno deve aver aperto. Indica i posti in “opened”.
nothing-to-draw = Ci vuole almeno una carta nel tallone e una nel pozzo.
points-against-seats = I giocatori sono { $seats }, quindi servono { $seats } punteggi, non { $given }.
nobody-closed = Chi chiude segna 0, ma qui nessuno dei giocatori ancora in partita ha 0.
