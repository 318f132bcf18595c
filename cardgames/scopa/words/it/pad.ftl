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

## Counting at the table

table-count-cards = Quante carte?
table-count-coins = Quante sono di denari?
table-count-settebello = Chi ha il settebello, il 7 di denari?
table-count-re-bello = Chi ha il re di denari?
table-count-napola = Chi ha asso, 2 e 3 di denari?
table-count-napola-length = Quanti denari in fila, a partire dall’asso?
table-count-sweeps = Quante scope?
table-count-primiera = Chi ha vinto la primiera, il punto per le carte migliori?
table-count-nobody = Nessuno
table-count-more-coins-than-cards = { $who } non può avere più denari ({ $coins }) che carte ({ $cards }). Anche i denari si contano tra le carte.
table-count-too-few-coins = Riconta i denari. Dalle altre risposte, { $who } ne ha almeno { $least }.
table-count-napola-cannot-be = La risposta su asso, 2 e 3 di denari non torna con le altre risposte sui denari. Riguarda i denari.
table-count-primiera-lacks-suit = Per la primiera serve una carta di ogni seme, e con questi numeri { $who } non può averla.
