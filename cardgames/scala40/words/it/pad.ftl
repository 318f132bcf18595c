pad-sides = Giocatori
pad-goal =
    { $limit ->
        [none] Nessuno sballa. Vince chi ha meno punti.
       *[other] A { $limit } si sballa. Vince l’ultimo che resta.
    }
pad-advice =
    { $doubles ->
        [yes] Scrivi i punti così come sono, anche 10+7+25. A raddoppiarli pensa il segnapunti.
       *[no] Scrivi i punti, o una somma come 10+7+25.
    }
pad-doubled = { $plain }, raddoppiati a { $points }
pad-mark-closed = Ha chiuso
pad-mark-closed-in-one = Ha chiuso in mano
pad-mark-unopened = Non ha aperto
pad-choose = { $who } rientra?
pad-choice-buy-back = Rientra
pad-choice-leave = Resta fuori
pad-round = Smazzata
pad-rounds = Smazzate giocate
pad-round-number = Smazzata { $number }
pad-correct = Correggi la smazzata { $number }
pad-remove-sure = Vuoi togliere la smazzata { $number }, con i suoi rientri? Quelle dopo restano, e i conti si rifanno.
pad-needs-mending = La smazzata { $number } così non si può contare. { $cause } Quelle dopo restano scritte, in attesa.
pad-after-the-end = La partita è finita con la smazzata { $number }. Quelle dopo restano scritte, ma non contano.
pad-after-the-choice = Questa scelta viene dopo la smazzata { $number }. Quelle dopo restano scritte, in attesa.

## Hands that cannot be

pad-missing = { $who } è in partita, ma mancano i suoi punti per questa smazzata.
pad-no-closer = Uno dei giocatori ancora in partita deve aver chiuso. Chi è stato?
pad-closers = Fa 0 punti solo chi ha chiuso, ma qui sono a 0 { $who }.
pad-too-cheap = { $who } non può avere { $count } solo punto: un asso rimasto in mano ne vale 11.
pad-too-dear = { $who } non può avere { $count } punti: le carte in mano ne fanno al massimo { $most }.
