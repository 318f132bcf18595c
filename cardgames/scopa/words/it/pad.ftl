pad-sides = Giocatori o squadre
pad-goal = Si vince a { $target }.
pad-advice = Tocca i punti di questa smazzata, o scrivi un numero più alto.
pad-mark-napoleone = Tutti e dieci i denari
pad-round = Smazzata
pad-rounds = Smazzate giocate
pad-round-number = Smazzata { $number }
pad-correct = Correggi la smazzata { $number }
pad-remove-sure = Vuoi togliere la smazzata { $number }? Quelle dopo restano, e i conti si rifanno.
pad-needs-mending = La smazzata { $number } così non si può contare. { $cause } Quelle dopo restano scritte, in attesa.
pad-after-the-end = La partita è finita con la smazzata { $number }. Quelle dopo restano scritte, ma non contano.

## Rounds that cannot be

pad-missing = Mancano i punti di { $who }. Se non ne ha fatti, metti 0.
pad-too-many = In tutto fanno { $total } punti, ma con queste regole una smazzata ne dà al massimo { $most }.
pad-too-few =
    { $re_bello ->
        [yes] Qualcuno ha preso il settebello e qualcuno il re bello, quindi una smazzata dà almeno 2 punti.
       *[no] Qualcuno ha preso il settebello, quindi una smazzata dà almeno un punto.
    }
pad-coins-twice = Tutti e dieci i denari può averli uno solo.
