needs-cards = Per questa domanda serve almeno una carta.

## Leggere le carte

rule-suits-title = I quattro semi
rule-suits = Il mazzo ha 40 carte, dieci per seme: denari, coppe, spade e bastoni.
rule-values-title = Quanto vale una carta
rule-values = Conta i denari, le coppe, le spade o i bastoni sulla carta. L’asso vale 1. Tra le figure, il fante col cappello vale 8, il cavallo 9 e il re con la corona 10.
rule-french-pack-title = Con un mazzo da 52
rule-french-pack = Togli gli 8, i 9, i 10 e i jolly. Il fante vale 8, la donna 9 e il re 10. I quadri fanno da denari.

suit-name =
    { $suit ->
        [coins] denari
        [cups] coppe
        [swords] spade
       *[batons] bastoni
    }
row-your-card = La tua carta
ask-value = Quanto vale questa carta?
look-at-signs = Prima riconosci il seme. Poi conta solo quei segni, e nient’altro del disegno.
look-at-picture = Guarda la figura. Ha un cappello, un cavallo o una corona?
look-at-corner = Leggi l’angolo. Mancano gli 8, i 9 e i 10, quindi le figure scalano.
read-signs = Conta i segni: è { $card }, e vale { $value }.
read-ornament =
    { $ornament ->
        [shield] Lo stemma al centro è solo un ornamento.
        [flowers] I fiori rossi sono solo ornamenti.
        [scenes] Il contadino e il cane sono solo ornamenti.
       *[mask] Il mascherone è solo un ornamento.
    } È { $card }, e vale { $value }.
read-ace =
    { $suit ->
        [coins] L’aquila con due anelli vuoti
        [cups] La grande coppa col coperchio
        [swords] La spada nel fodero rosso
       *[batons] Il grosso ramo con le foglie
    } è { $card }, e vale 1.
read-picture =
    { $value ->
        [8] Ha il cappello, ma né cavallo né corona:
        [9] È in sella:
       *[10] Ha la corona e un lungo mantello:
    } è { $card }, e vale { $value }.
read-stand-in =
    { $value ->
        [8] Senza gli 8 nel mazzo, { $card } viene subito dopo il 7. Vale 8.
        [9] { $card } fa da cavallo, quindi vale 9.
        [10] { $card } vale 10, proprio come il re napoletano.
       *[other] { $card } vale { $value }, proprio come si vede.
    }
ask-suit = Tocca tutte le carte di { suit-name }, poi Controlla.
look-for-suit =
    { $suit ->
        [coins] I denari sono tondi e gialli, come soli o stelle.
        [cups] Le coppe sono vasi con due manici.
        [swords] Le spade hanno l’elsa e una lunga lama.
       *[batons] I bastoni sono mazze di legno verdi e rosse.
    } Guarda anche che cosa tengono in mano le figure.
other-suit = Quella carta è { $card }: non è di { suit-name }.
found-suit = Ecco le carte di { suit-name }: { $cards }.
you-missed = Hai dimenticato { $cards }.
ask-worth = Tocca tutte le carte che valgono { $value }, poi Controlla.
look-at-pictures = Guarda ogni figura. Ha un cappello, un cavallo o una corona?
look-at-each-sign = Conta carta per carta, lasciando stare gli ornamenti.
found-value =
    { COUNT($cards) ->
        [one] Vale
       *[other] Valgono
    } { $value }: { $cards }.

## Dare le carte

choice-0 = Nessuna
choice-1 = Una
choice-2 = Due
choice-3 = Tre
choice-4 = Quattro
ask-partner =
    Si gioca in quattro, a coppie. Tocca { YOU($who) ->
        [yes] il tuo compagno
       *[no] il compagno di { $who }
    }.
look-for-partner = Il turno gira intorno al tavolo, e le due coppie si alternano.
partner-is = Chi siede di fronte è il compagno: { $who } e { $other }, con le prese in un solo mazzetto.
ask-redeal = Hai appena dato le carte, e in tavola ci sono queste. Che cosa fai?
look-for-kings = Conta le corone.
look-at-kings-rule = A certi tavoli si contano i re. Con le tue regole importa quanti sono?
choice-play-on = Si continua
choice-deal-again = Si ridanno le carte
ask-new-hands = Nessuno ha più carte in mano, e se ne danno altre. Quante vanno in tavola?
look-at-new-hands = Non è una nuova smazzata. Le carte in tavola sono ancora in gioco.
ask-last-deal = Si danno le ultime { $left } carte del mazzo. Quante ne ricevi?
ask-short-deal = Restano solo { $left } carte da dare. Quante ne ricevi?
look-at-last-deal = Parti da chi siede accanto al mazziere e distribuiscile a mente, una alla volta.
you-get = Ne ricevi { $count }.
ask-time-to-deal = Guarda le mani di tutti. È il momento di dare altre carte?
look-at-hands = Fai il giro del tavolo. Qualcuno ha ancora una carta?
not-yet =
    Non ancora: { YOU($who) ->
        [yes] tu hai
       *[no] { $who } ha
    } una carta in mano. Se ne danno altre solo quando tutti le hanno finite.

## Giocare una carta

goal-plays = Tocca a te. Fai una qualsiasi mossa permessa.
goal-plays-card = Tocca a te. Gioca { $card } e prendi quello che le regole permettono.
goal-captures = Tocca a te. Gioca una carta che prende qualcosa.
goal-takes = Tocca a te. Prendi { $cards }.
goal-lays-down = Tocca a te. Cala una carta senza prendere niente.
goal-every-move = Tocca a te. Prova tutte le mosse permesse, una per una.
goal-round = Sei in coppia con Gufo. Gioca tutta la smazzata, una carta a turno.
look-for-takes = Prova le tue carte una alla volta: prima con le singole carte in tavola, poi con le somme.
look-with-card = Che cosa cerca { $card }? Guarda prima le carte in tavola una per una, poi a gruppi.
look-at-prize = Guarda { $cards }. Quale tua carta può farcela, magari insieme ad altre carte in tavola?
look-at-each-card = Passa la tua mano carta per carta. Che cosa può prendere ciascuna?
no-passing = Non si passa mai. Una mossa c’è sempre: la carta che non prende si cala in tavola.
but-other-card = Però stavolta devi giocare { $card }.
but-takes-nothing = Però { $card } non prende niente. Prova un’altra carta.
but-takes = Però { $card } prende qualcosa. Cerca una carta che non può prendere.
but-leaves = Però lascia in tavola { $cards }. Prova in un altro modo.
ask-what-it-takes = Scegli che cosa prende la tua carta, se prende, poi Controlla.
it-can-take = Qualcosa da prendere c’è.

## Smascherare Volpe

row-fox-plays = Volpe gioca
row-fox-takes = Volpe prende
row-left-on-table = Resta in tavola
ask-is-it-fair =
    Tocca a Volpe, che { $takes ->
        [yes] fa questa presa
       *[no] non prende niente
    }. Si può?
ask-which-rule =
    Volpe { $takes ->
        [yes] fa questa presa
       *[no] non prende niente
    }. Si può? Se no, quale regola lo vieta?
look-at-fox = Fai finta che la carta sia tua e che Volpe non abbia preso niente. Che cosa potrebbe prendere?
choice-fair = Si può
choice-unfair = Non si può
choice-one-card = Una carta sola
choice-equal = Valore giusto
choice-sum = Somma esatta
choice-single-first = Prima l’uguale
choice-choice = Quale presa
choice-ace = L’asso
choice-must-take = Presa obbligata
fox-was-fair = Volpe ha giocato pulito.
fox-cheated = Volpe ha barato!
fox-hand-cards-added = { $cards } vengono dalla sua mano, ma si gioca una sola carta a turno.
fox-must-take = { $card } può prendere { $take }, quindi deve farlo.
fox-not-equal = { $card } vale { $value }, ma { $take } vale { $total }.
fox-wrong-sum = { $sum } fa { $total }, ma { $card } vale { $value }.
fox-not-fifteen = Con { $card } viene { $sum } = { $total }, non 15.
fox-only-one-equal = { $take } valgono { $value }, ma { $card } prende una sola di queste carte.
fox-single-first = In tavola c’è { $equal }, quindi { $card } deve prendere quella carta, non { $sum }.
fox-fewest-cards = { $sum } torna, ma Volpe deve prendere meno carte che può, per esempio { $fewer }.
fox-ace-must-take-all = { ace-why }, quindi { $card } prende tutto, non solo una parte.
fox-ace-takes-ace = In tavola c’è { $ace }, quindi { $card } prende un solo asso.

## Scope e carte rimaste

goal-sweeps = Tocca a te. Fai scopa: prendi tutte le carte in tavola.
goal-sweeps-or-cannot = Tocca a te. Fai scopa, oppure tocca “Non si può” se non c’è modo.
look-at-total = Somma tutte le carte in tavola. Una tua carta va bene per quel totale?
can-sweep = Puoi! Le carte in tavola fanno { $total }, e { $card } prende tutto.
cannot-sweep = Le carte in tavola fanno { $total }, e nessuna delle tue carte ci fa scopa.
row-you-took = Hai preso
ask-mark = Ora segna la scopa. Scegli che cosa resta scoperto nel mazzetto, poi Controlla.
look-at-mark = Alla fine conterai le carte scoperte per sapere quante scope hai fatto.
marked = { $card } resta a faccia in su, e il resto va coperto. Andava bene una carta qualsiasi.
mark-just-one = Per ogni scopa si scopre una sola carta, non { $count }. È così che alla fine le conti.
ask-scopa-middle = Giochi { $card } e prendi tutto. È scopa?
ask-scopa-hand = Con la tua ultima carta prendi tutto. Nel mazzo ce ne sono altre. È scopa?
ask-scopa-round = Giochi l’ultimissima carta della smazzata e prendi tutto. È scopa?
ask-scopa-empty = Cali { $card } sul tavolo vuoto. È scopa?
look-at-stock = Guarda il mazzo e le mani. Si giocheranno altre carte in questa smazzata?
no-stock-to-refill = Il mazzo è finito, quindi dopo l’ultima scopa non sono arrivate carte nuove.
look-at-cleared-table = Dopo la tua presa resta qualcosa in tavola? E con le tue regole importa se è l’ultima carta?
look-at-taken = La tua carta prende qualcosa?
more-to-come = La smazzata continua.
ask-after-scopa = Dai tu le carte, e Volpe ha fatto scopa. Se servono carte nuove, tocca dove vanno.
look-after-scopa = Chi deve ancora giocare ha una carta. Che cosa dicono le tue regole del tavolo vuoto?
choice-nowhere = Niente carte nuove
stays-empty = Dopo una scopa non si danno carte. Il tavolo resta vuoto, e chi gioca dopo deve calarne una.
ask-leftovers = Ultima presa: { $took }. Ultima carta giocata: { $played }. Tocca chi riceve queste.
look-at-leftovers = La smazzata è finita. Le tue regole premiano l’ultima presa o l’ultima carta?

## I punti

row-took =
    { YOU($who) ->
        [yes] Hai preso
       *[no] { $who } ha preso
    }
choice-you =
    { $teams ->
        [yes] La tua squadra
       *[no] Tu
    }
choice-fox =
    { $teams ->
        [yes] L’altra squadra
       *[no] Volpe
    }
choice-both = Un punto a testa
choice-nobody = Nessuno
ask-point-cards = La smazzata è finita. Chi fa il punto delle carte?
ask-point-coins = La smazzata è finita. Chi fa il punto dei denari?
ask-point-settebello = La smazzata è finita. Chi fa il punto del settebello?
ask-point-primiera = La smazzata è finita. Chi fa il punto della primiera?
ask-point-re-bello = La smazzata è finita. Chi fa il punto del re bello?
ask-point-napola = La smazzata è finita. Chi fa la napola?
look-at-cards = Conta un mazzetto. Le carte sono 40 in tutto, quindi la metà è 20.
look-at-coins = Conta solo le carte di denari. Sono 10 in tutto, quindi la metà è 5.
look-at-settebello = Tra i denari di ogni mazzetto cerca una carta speciale.
look-at-re-bello = Tra i denari di ogni mazzetto cerca una corona.
look-at-napola = Trova l’asso di denari, l’aquila. Quali denari sono nello stesso mazzetto?
look-at-primiera = In ogni mazzetto trova la carta migliore di ogni seme. Ci sono tutti e quattro i semi?
look-at-sevens = Trova i quattro sette.
point-name =
    { $point ->
        [cards] le carte
        [coins] i denari
        [settebello] il settebello
        [primiera] la primiera
        [re-bello] il re bello
        [napola] la napola
       *[scope] le scope
    }
ask-fox-claims = Volpe dice: “Un punto a me per { point-name }!” Ha ragione?
choice-right = Ha ragione
choice-wrong = Ha torto
fox-is-right = Volpe ha contato bene.
fox-is-wrong = Volpe ha contato male!
line-cards = Carte
line-coins = Denari
line-settebello = Settebello
line-primiera = Primiera
line-tie-break =
    { $rank ->
        [6] Sei
       *[1] Assi
    }, a primiera pari
line-scope = Scope fatte
line-re-bello = Re bello
line-napola = Napola
line-total = Punti
ask-add-up =
    Ecco il conteggio. Quanti punti { $teams ->
        [yes] fa la tua squadra
       *[no] fai
    } in tutto?
look-line-by-line = Scorri il foglio riga per riga, e chiediti quanto ti dà ciascuna.
points-for = { $points } per { point-name }
your-points =
    { $points ->
        [0] Nessuna riga ti dà punti, quindi fai 0.
       *[other] Fai { $parts }: in tutto { $points }.
    }
tied-points = Per { $points } è patta, e il punto non va a nessuno.
ask-scope-points = La smazzata è finita. Quanti punti ti danno le tue scope?
look-at-scope = Le tue regole premiano ogni scopa, o chi ne fa di più?
so-you-score =
    { $points ->
        [0] Non fai punti.
        [one] Fai un punto.
       *[other] Fai { $points } punti.
    }
ask-who-wins = Avete appena contato i punti, e la partita sta così. E adesso?
look-at-target = A quanti punti si arriva con le tue regole? Qualcuno c’è arrivato, e chi è in testa?
choice-you-win = Vinci tu
choice-fox-wins = Vince Volpe
choice-draw = Finisce pari

## La primiera

ask-best-card = Tocca la carta che conta di più per la primiera.
look-at-order = Lascia stare quanto valgono nelle prese. La primiera ha un ordine tutto suo.
counts-most = { $card } conta { $points }, e qui nessuna carta fa meglio.
beaten-by = Per la primiera { $card } conta solo { $points }, mentre { $best } conta { $more }.
ask-best-in-suits = Tocca la tua migliore carta da primiera in ogni seme, poi Controlla.
look-suit-by-suit = Prendi un seme alla volta. Cerca prima il 7, poi la carta che viene dopo.
one-a-suit = Conta una sola carta per seme, e di { suit-name } ne hai scelte { $count }.
best-cards = Le tue migliori sono { $cards }: { $sum } = { $total }.
ask-primiera-total = La smazzata è finita. Quanto fa la tua primiera?

## Giocare bene

goal-most =
    Tocca a te. Prendi più { $prize ->
        [coins] carte di denari
        [sevens] sette
       *[cards] carte
    } che puoi. Conta anche la carta che giochi.
goal-best = Tocca a te. Fai la presa più utile per i tuoi punti.
goal-safe = Tocca a te. Gioca in modo che Volpe poi non possa fare scopa.
look-for-prizes = Cerca prima il settebello, anche nella tua mano. Poi guarda che altro può prendere ogni carta.
look-at-what-is-left = Per ogni tua mossa, somma quello che resterebbe in tavola.
but-wins-less =
    { $prize ->
        [settebello] Però un’altra mossa ti dà il settebello, un punto intero.
        [sevens] Però conta i sette: così ne prendi { $got }, con un’altra mossa { $most }.
        [coins] Però conta i denari: così ne prendi { $got }, con un’altra mossa { $most }.
       *[cards] Però così prendi { $got } carte, con un’altra mossa { $most }.
    }
wins-most = Nessun’altra mossa fa meglio.
leaves-total =
    In tavola resta { $cards ->
        [one] solo { $total }
       *[other] { $sum } = { $total }
    }.
but-risks = Volpe potrebbe avere { $card } e fare scopa.
no-risk = Nessuna carta che Volpe può avere ci fa scopa.
row-seen = Hai già visto queste
row-still-out = Quali devono ancora uscire?
ask-still-out = Tocca le carte che non hai ancora visto in questa smazzata, poi Controlla.
look-for-value = Trova ogni { $value } tra le carte già viste, e guarda di che seme è.
still-out = Ogni seme ha la sua. Ancora da vedere: { $cards }.
already-seen = Hai già visto { $card }.
ask-who-can-sweep = Ora tocca a Volpe. Quante carte che non hai visto farebbero scopa qui?
look-for-sweepers = Somma le carte in tavola. Quale valore prende tutto, e quante di quelle carte hai già visto?
sweepers =
    Le carte in tavola fanno { $total }, quindi serve una carta che vale { $value }. { COUNT($out) ->
        [0] Le hai viste tutte: non rischi niente.
       *[other] Ancora da vedere: { $out }.
    }
no-sweepers = Le carte in tavola fanno { $total }, e nessuna carta può farci scopa.
row-fox-might-hold = Quali ha Volpe?
ask-last-hand = Il mazzo è finito. Tocca le carte che Volpe ha per forza, poi Controlla.
look-for-gaps = Le carte già viste sono in ordine, seme per seme. Cerca i buchi.
fox-must-hold = Hai visto tutto tranne { $cards }. Il mazzo è finito, quindi quelle carte le ha per forza Volpe.
row-same-cards = Le stesse carte per tutti e due
ask-luck = Dopo { $rounds } smazzate così, chi ha più punti? Prova a indovinare.
look-at-luck = Le carte buone capitano a tutti e due allo stesso modo. Che altro può fare la differenza?
choice-you-by-far = Tu, nettamente
choice-level = Quasi pari
choice-fox-by-far = Volpe, nettamente
luck-result = Il computer ha giocato quelle { $rounds } smazzate. Chi sceglieva con cura ha fatto { $yours } punti, chi giocava a caso { $foxs }.
