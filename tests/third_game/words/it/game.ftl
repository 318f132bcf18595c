title = Duello
pitch = Vince la carta più alta.
preset-standard = Regole standard
preset-cellar = Regole della cantina
about-standard = Vincono le carte alte.
about-house = Vincono le carte basse.
rule-trick-title = Una presa
rule-trick = Una carta a testa: vince la più alta.
rule-match-title = La partita
rule-match = Vince chi fa cinque prese.
played = { $who }: { $card }.
not-held = Non hai { $card }.
advise = Tocca { $card }.
goal-win = Fai la presa.
house-pitch = Alta o bassa?
house-low-wins-ask = Vince la carta più bassa?
house-low-wins-scene = Ci sono due carte in tavola.
house-low-wins = { $value ->
        [yes] Qui vince la più bassa.
       *[no] Vince la più alta.
    }
pad-sides = Giocatori
pad-advice = Scrivi le prese.
pad-round = Smazzata
pad-rounds = Smazzate
pad-round-number = Smazzata { $number }
pad-correct = Correggi la smazzata { $number }
pad-remove-sure = Togliere la smazzata { $number }?
pad-after-the-end = La partita è finita alla smazzata { $number }.
pad-needs-mending = La mano { $number } non si può contare. { $cause }
