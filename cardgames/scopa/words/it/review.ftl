## Why a round swung

swing-won =
    { YOU($who) ->
        [yes] Hai
       *[no] { $who } ha
    } { $swept ->
        [yes] fatto scopa e preso
       *[no] preso
    } { $count } carte{ $among }.
swing-among = , tra cui { $prizes }
swing-settebello = il settebello
swing-sevens =
    { $count ->
        [one] un sette
       *[other] { $count } sette
    }
swing-coins =
    { $count ->
        [one] una carta di denari
       *[other] { $count } carte di denari
    }
verb-takes = Prendi
verb-lays = Cala

## A habit to work on

habit-find-sweep = Prima di giocare, somma le carte in tavola e cerca una tua carta che le prenda tutte.
habit-leave-safe = Prima di giocare, somma le carte che lasci in tavola e chiediti che cosa può prendere chi gioca dopo.
habit-guard = Tieni in mano i sette e i denari finché possono prendere qualcosa, e non lasciarli dove te li possono prendere.
habit-primiera = Quando puoi prendere in più modi, punta prima ai sette e poi ai sei: sono loro a vincere la primiera.
habit-look-around = Trova tutte le prese possibili prima di sceglierne una. Poi fai quella con le carte migliori.
habit-last-hand = Verso la fine, pensa a quali carte devono ancora uscire, e ricorda che l’ultima presa porta via tutto quello che resta in tavola.
habit-pairs = Tieni a mente quali valori sono ancora pari. Chi è di mazzo vuole apparigliare, gli altri vogliono sparigliare.
habit-partner = Guarda che cosa cala il tuo compagno, e lasciagli le carte che può prendere.
habit-count-sevens = Conta i sette man mano che escono, così sai sempre quali mancano.
