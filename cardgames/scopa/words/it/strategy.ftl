skill-sevens-out = Quali sette sono usciti?
skill-odd-values = Quali valori sono sparigliati?
skill-last-hand = L’ultima mano
skill-scopone = Scopone: pariglio, spariglio e sette
skill-partners = Scopone: giocare in coppia
play-scopone = Scopone, in coppia

## Watching

plays-to-come =
    { $count ->
        [one] Manca una giocata.
       *[other] Mancano { $count } giocate.
    }
watched-take =
    { YOU($who) ->
        [yes] Prendi
       *[no] { $who } prende
    } { $take } con { $card }.
watched-lay =
    { YOU($who) ->
        [yes] Cali
       *[no] { $who } cala
    } { $card }.
look-at-each-play = Le tue carte si giocano da sole. Guarda bene ogni presa, prima che finisca nel mazzetto.
last-look = Un’ultima occhiata. Poi le carte spariscono.
from-memory = Le carte sono sparite. Ora si va a memoria.

## Counting

watch-sevens =
    Guarda, e ricorda { $sixes ->
        [yes] i sette e i sei
       *[no] i sette
    }.
look-back-at-sevens = Ripensa alle prese. Poi alle carte in tavola, e a quelle che hai in mano.
maxim-sevens-out = Ogni volta che ne esce uno, ripeti il seme a mente. Di ogni valore ce ne sono solo quattro.
only-these-to-come = Hai visto tutto tranne { $cards }.
seen-taken = Hai già visto { $card }: era in una presa per { TE($who) }.
seen-in-view =
    Hai già visto { $card }: è { $table ->
        [yes] in tavola
       *[no] in mano a te
    }.
never-seen = Non hai ancora visto { $card }.
watch-sums = Guarda, e ricorda le prese con la somma.
ask-odd-values = Tocca i valori presi un numero dispari di volte, poi Controlla.
row-values = Una carta per ogni valore
look-back-at-sums = Lascia stare le prese di una carta uguale. Quali somme sono state prese?
maxim-odd-values = Ogni carta di una somma, e quella che prende, spariglia il suo valore, oppure lo rimette in pari.
taken-of-value =
    Carte da { $value } prese finora: { $count }. Quindi quel valore è { $odd ->
        [yes] sparigliato
       *[no] in pari
    }.
one-sum = { $value } ha preso { $take }.
odd-now =
    { $count ->
        [one] Resta sparigliato solo il valore { $odd }.
       *[other] Restano sparigliati { $odd }.
    }
learn-these = La smazzata è quasi finita. Impara le carte che non hai ancora visto.
row-to-come = Devono ancora uscire
cross-them-off = Ogni volta che ne esce una, cancellala a mente.
watch-last = Guarda, e cancella ogni carta nuova.
ask-last-cards =
    Tocca le carte che { $two ->
        [yes] Volpe ha
       *[no] gli altri hanno
    } ancora in mano, poi Controlla.
row-were-to-come = Dovevano ancora uscire
look-back-at-last = Quali di queste sono state giocate? Quali sono arrivate in mano a te?
maxim-last-hand = Finito il mazzo, ogni carta che non hai visto è in mano a qualcun altro.
ask-quarantotto =
    Valori sparigliati: { $odd }. { $count ->
        [one] Resta una carta nascosta. Tocca il suo valore,
       *[other] Restano { $count } carte nascoste. Tocca i loro valori,
    } poi Controlla.
row-in-view = In tavola e in mano a te
look-for-partners = Prendi un valore alla volta. Quante carte ne vedi?
maxim-quarantotto = Di un valore sparigliato restano una o tre carte. Di uno in pari nessuna, due o quattro.
value-in-view =
    Il valore { $value } è { $odd ->
        [yes] sparigliato
       *[no] in pari
    } e { $count ->
        [0] non lo vedi
       [one] lo vedi una volta
       *[other] lo vedi { $count } volte
    }: { $hidden ->
        [yes] manca una carta
       *[no] non manca niente
    }.

## Scopone

watch-scopone = Guarda. Gufo gioca con te.
none-does-better = Nessuna mossa fa meglio.
richer-does-as-well = L’obiettivo è raggiunto. Lo raggiungi anche prendendo { $take } con { $card }, e guadagni di più.
another-does-better = C’è una mossa migliore.
goal-spariglio = Il mazziere è un avversario. Prendi e lascia sparigliati più valori che puoi.
goal-pariglio = Il mazzo è della tua coppia. Prendi e lascia sparigliati meno valori che puoi.
look-at-pairs-and-sums = Quali valori sono già sparigliati? Ora prova ogni presa: è una carta uguale o una somma?
maxim-spariglio = Spariglio: contro il mazziere, prendi con le somme. Così gli rovini l’ultima presa.
maxim-pariglio = Pariglio: con il mazziere, prendi carte uguali, o una somma che rimette i valori in pari.
odd-after =
    { $count ->
        [0] Così tutti i valori sono in pari.
        [one] Così resta sparigliato un valore: { $odd }.
       *[other] Così restano sparigliati { $count } valori: { $odd }.
    }
goal-sette = Tocca a te. Gioca in modo che Volpe non possa portare a casa un sette.
look-for-seven = Dopo ogni mossa, in tavola resterebbe un sette, o una somma che fa 7?
maxim-sette = Non calare un sette solo, e non lasciare somme da 7. I sette valgono primiera e settebello.
no-seven-to-win = Con quella tavola, nessuna carta di Volpe può portare a casa un sette.
seven-to-win = Volpe potrebbe avere { $card } e prendere { $take }.
goal-doppia = Apri tu. Cala la carta su cui Volpe ha meno probabilità di fare scopa.
goal-compagno = Gufo cala sempre da una doppia. Cala una carta su cui Volpe non può fare scopa.
goal-franca = La tavola è di nuovo vuota. Cala una carta su cui Volpe non può fare scopa.
goal-mulinello = Tocca a te. Non lasciare a Volpe niente da prendere.
look-at-what-is-out = Di ogni valore ci sono quattro carte. Conta quelle che hai in mano e quelle già uscite.
maxim-doppia = Ballare la doppia: cala un valore che hai due o tre volte. Ne restano meno per prenderlo.
maxim-compagno = La carta del compagno: se gliela prendono, rigioca tu quel valore.
maxim-franca = La carta franca: da sola in tavola, una carta che può prendere solo la tua coppia è al sicuro.
maxim-mulinello = Il mulinello: lascia lì la carta franca e prendi quello che calano. Dovranno calare ancora.
could-take =
    A Volpe serve una carta da { $values }, e in giro { $count ->
        [one] ce n’è ancora una
       *[other] ce ne sono ancora { $count }
    }.
only-ours =
    { $partner ->
        [yes] Gufo ha calato da una doppia, quindi ha l’ultima carta da { $value }.
       *[no] Le altre carte da { $value } sono uscite o le hai tu.
    } Volpe non può prendere niente.
