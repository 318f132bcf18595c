no-such-card = La carta “{ $typed }” non esiste. { $how }
too-many-copies =
    “{ $typed }” compare troppe volte: { $copies ->
        [one] nel mazzo { $card } c’è una volta sola
       *[other] { $card } può esserci al massimo { $copies } volte
    }.
one-card =
    Qui serve una carta, ma “{ $typed }” { $count ->
        [0] non ne indica nessuna
       *[other] ne indica { $count }
    }.
too-long = Questo testo ha { $length } caratteri. Il limite è { $limit }.
bad-value = “{ $typed }” non va bene per “{ $option }”. Scrivi { $choices }.
number-between = un numero intero da { $low } a { $high }
unnamed-part = Davanti a “{ $typed }” ci vuole un nome, come in “hand: { $typed }”.
part-twice = “{ $typed }” compare due volte. Ne basta una.

did-you-mean = Volevi dire “{ $name }”?
choose-from = Puoi scegliere { $names }.
unknown-preset = Non ci sono regole che si chiamano “{ $typed }”. { $advice }
game-not-taught = { $game } è un altro gioco, e qui non lo insegniamo.
unknown-option = L’opzione “{ $typed }” non esiste. { $advice }
unknown-part = Una posizione non ha nessuna parte che si chiama “{ $typed }”. { $advice }
unknown-rule = La regola “{ $typed }” non esiste. { $advice }
unknown-move = La mossa “{ $typed }” non esiste. { $advice }
unknown-game = Il gioco “{ $typed }” qui non c’è. { $advice }
unknown-skill = L’allenamento “{ $typed }” non esiste. { $advice }
unknown-setting = L’impostazione “{ $typed }” non esiste. { $advice }
unknown-choice = “{ $typed }” non è tra le scelte possibili. { $advice }

record-damaged = Questa partita salvata è danneggiata e non si può leggere ({ $cause }).
record-lacks = Questa partita salvata non è completa: la parte “{ $part }” manca o è danneggiata.
record-version = Questa partita è salvata nella versione { $version } del formato, che questo cardgames non sa leggere. Prova con un cardgames più recente.
record-too-many = Questa partita salvata ha { $count } mosse. Il limite è { $limit }.
record-other-game = Questa non è una partita di { $game }.
record-bad-move = La mossa { $number } di questa partita salvata non si può giocare. { $cause }

unknown-strategy = La strategia “{ $typed }” non esiste. { $advice } Puoi anche dare una tua funzione, senza virgolette.
strategy-failed = La strategia “{ $name }” { $fault } La posizione è questa: { $game }.position("{ $line }")
strategy-raised = si è fermata con un errore ({ $error }).
strategy-illegal = ha restituito { $move }, che non è una mossa valida. { $cause }
strategy-no-move = ha restituito { $move }, che non è una mossa. Deve restituire una delle mosse di view.moves().
strategy-not-in-view = ha chiesto view.{ $part }, che in una vista non c’è. La vista contiene solo quello che un giocatore può sapere: { $parts }.
strategy-went-back = è tornata indietro di un passo, quindi il suo turno potrebbe non finire mai. Deve scegliere tra view.moves().
strategy-endless = non aveva ancora finito la smazzata dopo { $count } mosse.
strategy-endless-match = non aveva ancora finito la partita dopo { $count } smazzate.
strategy-not-playing = Nessuna strategia chiamata “{ $typed }” ha giocato in questo torneo. { $advice }
strategy-against-itself = “{ $name }” non ha giocato contro sé stessa. Per misurarlo, iscrivila due volte.
strategy-count = Serve una lista da 2 a { $limit } strategie, come ["random", "greedy"].
deals-or-matches = Indica il numero di smazzate oppure quello di partite, non tutti e due.
no-partners = A { $game } non si gioca a coppie.
needs-a-view = Qui serve la vista di un solo giocatore, non tutta la posizione, che contiene anche le carte coperte. Usa position.view(position.turn).
