rule-values = Le carte dall’asso al 7 hanno un numerino in due angoli. Le figure sono a due teste: il fante col cappello vale 8, il cavaliere con mezzo cavallo 9 e il re con la corona 10.
first-pictures = Fino al 7, le carte hanno un numerino nell’angolo. L’1 si chiama asso. Fante, cavallo e re sono le figure, tutte a due teste: il fante ha il cappello, il re la corona.
look-at-signs = Cerca il numerino nell’angolo.
look-at-each-sign = Cerca il numerino nell’angolo di ogni carta.
look-at-picture = Guarda la metà di sopra. C’è un cappello, una testa di cavallo o una corona?
look-at-pictures = Guarda la metà di sopra di ogni figura. C’è un cappello, una testa di cavallo o una corona?
read-signs = Conta i segni, o leggi l’angolo: è { $card }, e vale { $value }.
read-ornament =
    { $ornament ->
        [shield] Lo stemma
       *[flower] Il fiore
    } al centro è solo un ornamento. È { $card }, e vale { $value }.
read-ace =
    Solo gli assi hanno un motto. { $suit ->
        [coins] La grande moneta con un volto
        [cups] La grande coppa col coperchio
        [swords] La spada che attraversa una corona
       *[batons] Il bastone a strisce
    } è { $card }, e vale 1.
read-picture =
    { $value ->
        [8] Ha il cappello, ma né cavallo né corona:
        [9] Mezzo cavallo è pur sempre un cavallo:
       *[10] Ha la corona e la barba:
    } è { $card }, e vale { $value }.
look-for-suit =
    { $suit ->
        [coins] I denari sono tondi, metà azzurri e metà gialli.
        [cups] Le coppe sono alte e hanno il coperchio.
        [swords] Le spade hanno la punta, e quasi tutte si curvano a formare un ovale.
       *[batons] I bastoni sono dritti, con un pomello a ogni capo, e si incrociano a X.
    } Guarda anche che cosa tengono in mano le figure.
other-suit =
    Quella carta è { $card }: non è di { suit-name }.{ $suit ->
        [swords] {" "}Le spade hanno la punta, i bastoni i pomelli.
        [batons] {" "}I bastoni hanno i pomelli, le spade la punta.
       *[other] {""}
    }
look-at-napola = Trova l’asso di denari, la grande moneta col motto. Quali denari sono nello stesso mazzetto?
mistake-eagle-is-two-title = Scambiare un asso per una figura
mistake-eagle-is-two = Hai scambiato un asso per una figura, ma le figure hanno due teste.
