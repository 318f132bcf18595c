## Above a task, and before a remark

help-worked = Insieme
help-nudge = Con un aiutino
help-none = Ora prova tu
fresh-problem = Carte nuove
lead-right = Giusto!
lead-wrong = Non proprio.
lead-note = {""}
lead-hint =
    { $rung ->
        [1] Dove guardare:
        [2] La regola:
       *[other] La risposta:
    }
lead-maxim = Un consiglio:
ruling = Che cosa dice il tutor

## Buttons

hint = Aiuto
check = Controlla
pick-none = Nessuna
go-on = Continua
again = Rifallo
cannot = Non si può
one-like-it = Provane uno simile
one-to-be-sure = Un altro, per sicurezza
your-answer = La tua risposta
rub-out = Cancella

## Remarks

type-a-number = Rispondi con un numero, per esempio 12.
card-counts = { $card }, che qui conta { $worth }
choose-cards-first = Non hai ancora scelto nessuna carta. Prima tocca le carte, oppure tocca “{ pick-none }”.
allowed-but = Le carte sono rimaste dov’erano. Le regole permettono questa mossa.
not-the-task = Però non è quello che ti chiede l’esercizio: provane un’altra.
right-elsewhere = (A certi tavoli si gioca proprio così, e lì avresti ragione.)
found-so-far = Finora sei a quota { $count }.
found-one = C’è ancora altro da trovare.
found-already = Questa l’hai già trovata. Cercane un’altra.
found-them-all =
    { $count ->
        [one] Era l’unica.
       *[other] Le hai trovate tutte e { $count }.
    }
wait-your-turn = Non tocca ancora a te. Guarda che cosa giocano gli altri.
by-whom = { $who }:

## Hints

look-at-everything = Guarda le tue carte una per una. Qual è il meglio che possono fare insieme?
advise-cannot = Quindi tocca “{ cannot }”.
advise-number = Quindi rispondi { $number }.
advise-pick =
    { COUNT($cards) ->
        [0] Quindi tocca “{ pick-none }”.
       *[other] Quindi tocca { $cards }.
    }
advise-any-card = Tocca una qualsiasi delle carte coperte.
advise-choice = Quindi tocca “{ $choice }”.
advise-spot = Tocca quel posto.

## Other rules

other-tables = Nelle tue regole questo non c’è. Ecco come si fa ad altri tavoli.
other-tables-named = Solo per questo passo: { $rules }.
does-not-apply = Con queste regole questo passo non serve. Vai al prossimo, oppure cambia le regole per provarlo.
mastery-lapsed = “{ $skill }” è di nuovo da ripassare. Bastano tre risposte giuste di fila.
problem-restarted = Non è stato possibile riaprire il problema come l’avevi lasciato, quindi ricomincia.
mastery-won = Hai imparato “{ $skill }”!
