## At the table

round-number = { $game } · smazzata { $number }
whose-turn =
    { YOU($who) ->
        [yes] Tocca a te.
       *[no] Gioca { $who }…
    }
seat-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
coach = Consiglio
coach-lead =
    { $rung ->
        [1] Guarda:
       *[other] L’idea:
    }
compare-moves = Confronta
best-moves = Le mosse migliori
best-move = La mia scelta
move-costs =
    { $equal ->
        [yes] Va bene anche questa{ $points ->
            [0] {""}
           *[other] : forse { move-points } in meno
        }
       *[no] Costa circa { move-points }
    }
move-points =
    { $points ->
        [1] 1 punto
       *[other] { $points } punti
    }
costs-are-guesses =
    Vedo solo le carte che vedi tu, quindi questi costi sono stime.{ $match ->
        [yes] {" "}Questa smazzata può decidere la partita, e i punti decisivi pesano di più.
       *[no] {""}
    }
practise-this = Allenati
undo = Annulla la mia ultima mossa
taken-back-to-your-move = Mossa annullata. Tocca di nuovo a te.
cards-seen = Le carte uscite
not-seen-yet = Non ancora viste: { BARE($cards) }
tracker-about = Le carte sbiadite le hai già viste. Ancora coperte: { $count }.
pass-to = Passa il dispositivo a { $who }
show-my-cards = Sono { $who }: mostra le mie carte

## The end of a round

round-is-over = La smazzata è finita.
count-it-myself = Conto io
show-the-score = Mostra i punti
skip-counting = Salta
this-round = Smazzata
in-all = Totale
point-by-point = Punto per punto
match-won =
    { YOU($who) ->
        [yes] Hai vinto la partita!
       *[no] { $who } vince la partita!
    }
round-won =
    { YOU($who) ->
        [yes] Hai vinto la smazzata!
       *[no] { $who } vince la smazzata.
    }
round-level = Nessuno vince questa smazzata.
after-buying-back = Dopo il rientro
next-round = Prossima smazzata
play-again = Un’altra partita

## Looking back

review-moves =
    { YOU($who) ->
        [yes] Rivedi le mie mosse
       *[no] Rivedi le mosse di { $who }
    }
looking-back = Rivediamo la smazzata
back-to-score = Torna ai punti
judging = Sto riguardando le tue mosse… { $percent }%
chart-label = Scorri la smazzata. La linea è alta dove eri in vantaggio, e bassa dove eri in svantaggio.
review-starts =
    La linea è alta dove eri in vantaggio. { $count ->
        [0] Non ho trovato mosse da correggere.
        [one] Il segno rosso è una mossa da riprovare.
       *[other] I segni rossi sono { $count } mosse da riprovare.
    }
next-stop = Prossimo momento chiave
try-again = Riprova la mossa
sum-up = Su che cosa allenarti
that-move-cost = Una mossa migliore valeva circa { move-points } in più.
next-move-cost = La tua prossima mossa ha sprecato circa { move-points }. Ne trovi una migliore?
swing-for-you = Per te vale circa { move-points } in più.
swing-bad-luck = Per te vale circa { move-points } in meno. È stata sfortuna, non un errore.
swing-after-mistake = Per te vale circa { move-points } in meno. Non è stata solo sfortuna: la mossa { $number } si poteva giocare meglio.
review-verdict =
    { $count ->
        [0] { $lost ->
            [yes] Hai perso la smazzata, ma non hai giocato male. Per quel che potevi sapere, non hai sprecato niente.
           *[no] Per quel che potevi sapere, non hai sprecato niente.
        }
        [one] Per quel che potevi sapere, un errore ti è costato circa { move-points }.
       *[other] Per quel che potevi sapere, { $count } errori ti sono costati in tutto circa { move-points }.
    }
habit =
    { $faultless ->
        [yes] La prossima abitudine da imparare
       *[no] Un’abitudine da allenare
    }
practise-habit = Allenati: { $skill }
retry-move = Riprova la mossa { $number }
replay-again = Torna a rivedere
you-played = In partita è andata così.
find-better = Cerca una mossa migliore.
found-better = Una mossa da ricordare.
better-move = Così va meglio!
move-played = La tua mossa
move-better = Meglio così
try-for-better = Cerca una mossa migliore, o guarda la soluzione.
show-answer = Soluzione
seen-and-log = Carte uscite e mosse fin qui
missed-kept =
    { $count ->
        [one] La ritrovi
       *[other] Le ritrovi
    } anche nella prima pagina, per allenarti un altro giorno.
missed-title = Dalle tue partite
missed-none = Qui non c’è niente da rifare. Dopo una smazzata scegli “Rivedi le mie mosse”: le mosse da migliorare tornano qui.

## The menu

match-menu = Mosse e nuova partita
choose-players = Scegli i giocatori
people-are-animals = Ognuno prende il nome dell’animale del suo posto. Chi ha preparato la partita è { seat-mouse }.
log = Che cosa è successo
pace = Quanto sono svelti gli altri
pace-slow = Lenti
pace-steady = Normali
pace-quick = Veloci
new-match = Una nuova partita
seat-is =
    { $name }{ $partner ->
        [yes] , in squadra con te
       *[no] {""}
    }
player-person = Persona
player-easy = Facile
player-medium = Medio
player-hard = Difficile
level-is =
    { $count ->
        [one] Avversario
       *[other] Computer
    }
start-match = Comincia
earlier-match-kept = La partita che stavi giocando è al sicuro, in “{ match-menu }” (⋯).
save-and-share = Salva e condividi
match-saves-itself = Questo browser ricorda la partita da solo. Con un file la porti altrove.
deal-link = Un link a questa smazzata, da far provare a qualcuno
match-stays = { $cause } La tua partita continua com’era.
match-kept = { $cause } Resta com’è, in “{ match-menu }” (⋯).
match-dealt = { $cause } Ecco invece una nuova smazzata.
match-too-long = Questa partita è troppo lunga per salvarla ancora. Puoi continuare, ma se ricarichi torni all’ultima mossa salvata.
match-shelf-full = Hai { $limit } partite salvate. Cancellane qualcuna in “{ match-menu }” (⋯) per fare spazio.
shelf = Le tue altre partite
shelf-match =
    { $challenge ->
        [yes] Una sfida. { $rules }. { $over ->
            [yes] Finita.
           *[no] Da finire.
        }
       *[no] { $rules }. { $over ->
            [yes] Finita alla smazzata { $round }.
           *[no] Alla smazzata { $round }.
        }
    }
shelf-players =
    { $alone ->
        [yes] Hai giocato con { $players }.
       *[no] Giocano { $players }.
    }
shelf-player =
    { $who }{ $player ->
        [easy] {" "}(facile)
        [medium] {" "}(medio)
        [hard] {" "}(difficile)
       *[person] {""}
    }
shelf-score = Punti: { $score }.
shelf-day = Ultima mossa: { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }.
match-shelf-full-instead = Hai { $limit } partite salvate, quindi non ne è cominciata una nuova: questa è l’ultima. Cancellane qualcuna in “{ match-menu }” (⋯) per fare spazio.
warn-me = Avvisami prima di un errore grave
warn-on = Sì
warn-off = No
shelf-open =
    { $over ->
        [yes] Guardala
       *[no] Riprendi
    }
shelf-delete = Cancella
shelf-delete-finished = Cancella quelle finite
shelf-delete-sure =
    { $count ->
        [one] Cancellare questa partita per sempre?
       *[other] Cancellare queste { $count } partite per sempre?
    }
shelf-delete-no = No
shelf-delete-yes = Sì, cancella
