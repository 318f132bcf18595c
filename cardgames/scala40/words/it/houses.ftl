house-pitch = Assi, scarti, rientri: da voi come si fa?
house-you-lay = Cali
house-on-table = Sul tavolo

## For each option: the question, what happens in its example, and each answer as a sentence

house-low-ace-ask = Quanto vale l’asso in A-2-3?
house-low-ace-scene = Per aprire servono 40 punti, e tu cali tre re e A-2-3.
house-low-ace =
    { $value ->
        [1] L’asso in A-2-3 vale 1.
       *[11] L’asso vale 11 anche in A-2-3.
    }
dispute-if-low-ace =
    { $value ->
        [1] l’asso prima del 2 vale 1
       *[other] l’asso prima del 2 vale 11
    }

house-open-with-discard-ask = Puoi raccogliere lo scarto per aprire?
house-open-with-discard-scene = Non hai ancora aperto, e con quel re arriveresti a 40. Ecco una parte delle tue carte.
house-open-with-discard =
    { $value ->
        [yes] Puoi raccogliere lo scarto se lo usi per aprire.
       *[no] Puoi raccogliere lo scarto solo dopo aver aperto.
    }
dispute-if-open-with-discard =
    { $value ->
        [yes] si può raccogliere lo scarto per aprire
       *[no] lo scarto si raccoglie solo dopo aver aperto
    }

house-discard-fitting-ask = Puoi scartare una carta che si attacca?
house-discard-fitting-scene = Provi a scartare il 7 di picche.
house-discard-fitting =
    { $value ->
        [yes] Puoi scartare una carta che si attacca.
       *[no] Non puoi scartare una carta che si attacca.
    }
dispute-if-discard-fitting =
    { $value ->
        [yes] si può scartare una carta che si attacca
       *[no] non si scarta una carta che si attacca
    }

house-final-discard-ask = Per chiudere devi scartare una carta?
house-final-discard-scene = Hai già aperto e pescato. Provi a calare le tue ultime tre carte.
house-final-discard =
    { $value ->
        [yes] Si chiude scartando l’ultima carta.
       *[no] Si può chiudere senza scartare.
    }
dispute-if-final-discard =
    { $value ->
        [yes] per chiudere bisogna scartare
       *[no] si può chiudere senza scartare
    }

house-buy-back-ask = Chi sballa può rientrare?
house-buy-back-scene = Chiudi e resti a 20, Volpe arriva a 64. Con queste carte Gufo supera il limite.
house-buy-back =
    { $value ->
        [yes] Chi sballa può rientrare.
       *[no] Chi sballa è fuori per sempre.
    }

house-limit-ask = A quanti punti si sballa?
house-limit-scene = Dopo questa smazzata tu hai 30 punti, Volpe 60 e Gufo 160.
house-limit =
    { $value ->
        [none] Non c’è un limite di punti.
       *[other] Si sballa a { $value }.
    }

house-rounds-ask = Se non si sballa, quante smazzate dura una partita?
house-rounds-scene = È appena finita la prima smazzata. Con il segnapunti smettete quando volete.
house-rounds =
    { $value ->
        [one] Una partita dura una smazzata.
       *[other] Una partita dura { $value } smazzate.
    }

house-one-card-draws-ask = Con una sola carta in mano, devi pescare dal tallone?
house-one-card-draws-scene = Hai una sola carta, e provi a raccogliere lo scarto.
house-one-card-draws =
    { $value ->
        [yes] Con una sola carta devi pescare dal tallone.
       *[no] Anche con una sola carta puoi raccogliere lo scarto.
    }
dispute-if-one-card-draws =
    { $value ->
        [yes] chi ha una sola carta deve pescare
       *[no] chi ha una sola carta può raccogliere lo scarto
    }

house-attach-at-once-ask = Puoi attaccare nel turno in cui apri?
house-attach-at-once-scene = Apri con la scala di cuori, poi provi ad attaccare il 7 di picche.
house-attach-at-once =
    { $value ->
        [yes] Puoi attaccare appena hai aperto.
       *[no] Puoi attaccare solo dal turno dopo l’apertura.
    }
dispute-if-attach-at-once =
    { $value ->
        [yes] si attacca appena aperto
       *[no] si attacca solo dal turno dopo l’apertura
    }

house-keep-joker-ask = Puoi tenere in mano un jolly che hai liberato?
house-keep-joker-scene = Metti il tuo 9 al posto del jolly. Poi provi a tenerlo e a scartare il re.
house-keep-joker =
    { $value ->
        [yes] Un jolly liberato si può tenere per dopo.
       *[no] Un jolly liberato va giocato nello stesso turno.
    }
dispute-if-keep-joker =
    { $value ->
        [yes] il jolly liberato si può tenere
       *[no] il jolly liberato va giocato subito
    }

house-discard-joker-ask = Puoi scartare un jolly?
house-discard-joker-scene = Provi a scartare il tuo jolly.
house-discard-joker =
    { $value ->
        [yes] Il jolly si può sempre scartare.
       *[no] Il jolly si può scartare solo per chiudere.
    }
dispute-if-discard-joker =
    { $value ->
        [yes] il jolly si può scartare
       *[no] il jolly si scarta solo per chiudere
    }

house-bury-joker-ask = E se la prima carta scoperta è un jolly?
house-bury-joker-scene = Il mazziere ha appena scoperto questa carta.
house-bury-joker =
    { $value ->
        [yes] Il jolly scoperto all’inizio torna nel tallone.
       *[no] Il jolly scoperto all’inizio resta dov’è.
    }

house-early-close-ask = Puoi chiudere prima che tutti abbiano giocato?
house-early-close-scene = Al primissimo turno cali tredici carte e provi a scartare l’ultima.
house-early-close =
    { $value ->
        [yes] Si può chiudere anche al primo turno.
       *[no] Non si chiude prima che gli altri abbiano giocato.
    }
dispute-if-early-close =
    { $value ->
        [yes] si può chiudere già al primo giro
       *[no] non si chiude prima che abbiano giocato tutti
    }

house-close-under-40-ask = Puoi chiudere in mano con meno di 40?
house-close-under-40-scene = Non hai aperto. Cali tutte queste carte basse e provi a scartare il re.
house-close-under-40 =
    { $value ->
        [yes] Si può chiudere in mano anche con meno di 40.
       *[no] Servono 40 punti anche per chiudere in un turno solo.
    }
dispute-if-close-under-40 =
    { $value ->
        [yes] si chiude in mano anche senza 40
       *[no] servono 40 punti anche per chiudere in mano
    }

house-one-turn-doubles-ask = La chiusura in mano fa pagare il doppio?
house-one-turn-doubles-scene = Apri e chiudi nello stesso turno. Volpe ha già aperto, e resta con queste carte.
house-one-turn-doubles =
    { $value ->
        [yes] Con la chiusura in mano gli altri pagano il doppio.
       *[no] La chiusura in mano non raddoppia niente.
    }
dispute-if-one-turn-doubles =
    { $value ->
        [yes] la chiusura in mano raddoppia i punti
       *[no] la chiusura in mano non raddoppia
    }

house-burn-fourteenth-ask = Se qualcuno ha ricevuto quattordici carte, ne bruciate una?
house-burn-fourteenth-scene = Il gioco è cominciato, e ti accorgi di aver ricevuto una carta di troppo.
house-burn-fourteenth =
    { $value ->
        [yes] Se ricevi quattordici carte, ne perdi una, scelta alla cieca.
       *[no] Non c’è una regola per chi riceve quattordici carte.
    }
dispute-if-burn-fourteenth =
    { $value ->
        [yes] la carta di troppo si brucia
       *[no] la carta di troppo non si brucia
    }

house-keep-discard-ask = Puoi raccogliere lo scarto solo per tenerlo?
house-keep-discard-scene = Hai già aperto. Quel 9 farebbe coppia, ma non puoi ancora giocarlo.
house-keep-discard =
    { $value ->
        [yes] Dopo aver aperto puoi raccogliere lo scarto e tenerlo in mano.
       *[no] Lo scarto che raccogli va giocato subito.
    }
dispute-if-keep-discard =
    { $value ->
        [yes] lo scarto raccolto si può tenere in mano
       *[no] lo scarto raccolto va giocato subito
    }

house-high-ace-ask = Quanto vale l’asso in Q-K-A?
house-high-ace-scene = Cali questa scala.
house-high-ace =
    { $value ->
        [10] L’asso dopo il re vale 10.
       *[11] L’asso dopo il re vale 11.
    }
dispute-if-high-ace =
    { $value ->
        [10] l’asso dopo il re vale 10
       *[11] l’asso dopo il re vale 11
    }

house-lone-ace-ask = Quanto si paga un asso rimasto da solo?
house-lone-ace-scene = Volpe ha chiuso, e a te resta solo questa carta.
house-lone-ace =
    { $value ->
        [1] Un asso rimasto da solo costa 1.
       *[11] Un asso costa 11 anche da solo.
    }
dispute-if-lone-ace =
    { $value ->
        [1] un asso rimasto da solo costa 1
       *[11] un asso costa 11 anche da solo
    }

house-jokers-in-opening-ask = Si può aprire con il jolly?
house-jokers-in-opening-scene = Per aprire ti servono 40 punti, e cali questi due giochi.
house-jokers-in-opening =
    { $value ->
        [yes] I giochi con un jolly contano per i 40 punti.
       *[no] I giochi con un jolly non contano per i 40 punti.
    }
dispute-if-jokers-in-opening =
    { $value ->
        [yes] si può aprire con il jolly
       *[no] i giochi con un jolly non contano per aprire
    }

house-jokers-per-meld-ask = Quanti jolly possono stare in un gioco?
house-jokers-per-meld-scene = Provi a calare questa scala.
house-jokers-per-meld =
    { $value ->
        [2] In un gioco possono stare due jolly, con almeno due carte vere.
       *[1] In un gioco può stare un solo jolly.
    }
dispute-if-jokers-per-meld =
    { $value ->
        [2] in un gioco possono stare due jolly
       *[1] in un gioco può stare un solo jolly
    }

house-joker-from-three-ask = Per prendere il jolly da un tris basta una carta?
house-joker-from-three-scene = Provi a scambiare il tuo 8 con il jolly.
house-joker-from-three =
    { $value ->
        [yes] Il jolly di un tris si prende con uno dei due semi che mancano.
       *[no] Il jolly di un tris si prende solo con il quarto seme.
    }
dispute-if-joker-from-three =
    { $value ->
        [yes] per il jolly di un tris basta un seme che manca
       *[no] il jolly di un tris si prende solo con il quarto seme
    }

house-doubles-hundred-ask = La chiusura in mano raddoppia anche i 100 punti?
house-doubles-hundred-scene = Apri e chiudi nello stesso turno. Volpe non ha aperto.
house-doubles-hundred =
    { $value ->
        [yes] Con la chiusura in mano chi non ha aperto paga 200.
       *[no] I 100 punti di chi non ha aperto non raddoppiano mai.
    }
dispute-if-doubles-hundred =
    { $value ->
        [yes] la chiusura in mano raddoppia anche i 100 punti
       *[no] i 100 punti non raddoppiano mai
    }
