## Pezzi di frase

coach-a-rank =
    { $rank ->
        [9] { PACK($face) ->
            [french] una donna
           *[other] un cavallo
        }
       *[other] un { coach-rank }
    }
coach-rank =
    { $rank ->
        [1] asso
        [8] fante
        [9] { PACK($face) ->
            [french] donna
           *[other] cavallo
        }
        [10] re
       *[other] { $rank }
    }
coach-ranks =
    { $rank ->
        [1] assi
        [8] fanti
        [9] { PACK($face) ->
            [french] donne
           *[other] cavalli
        }
        [10] re
       *[other] carte da { $rank }
    }
coach-the-ranks =
    { $rank ->
        [1] gli assi
        [8] i fanti
        [9] { PACK($face) ->
            [french] le donne
           *[other] i cavalli
        }
        [10] i re
       *[other] i { $rank }
    }
coach-coins =
    { PACK($face) ->
        [french] quadri
       *[other] denari
    }
coach-coin = carta di { coach-coins }
coach-still-out =
    { $out ->
        [1] { coach-a-rank }
        [2] due { coach-ranks }
        [3] tre { coach-ranks }
       *[4] quattro { coach-ranks }
    }
coach-left-one = solo { coach-a-rank }
coach-left-sum = { $sum } = { $total }
coach-left-total = un totale di { $total }
coach-laying =
    Calare { $instead ->
        [yes] invece { $what }
       *[no] { $what }
    }
coach-taking =
    Prendere { $instead ->
        [yes] invece { $what }
       *[no] { $what }
    }
coach-also = Inoltre
coach-how-many =
    { $race ->
        [coins] { $count ->
            [1] una { coach-coin }
           *[other] { $count } carte di { coach-coins }
        }
       *[cards] { $count ->
            [1] una carta
           *[other] { $count } carte
        }
    }
coach-any =
    { $race ->
        [coins] carte di { coach-coins }
       *[cards] carte
    }
coach-part =
    { $part ->
        [cards] il punto delle carte
        [coins] il punto dei denari
        [settebello] il settebello
        [primiera] la primiera
        [re-bello] il re bello
        [napola] la napola
       *[scope] un punto per le scope
    }

## Che cosa notare

coach-see-total =
    Le carte in tavola fanno { $total }. { $topic ->
        [sweep] Ora guarda la tua mano.
       *[safety] Quanto farebbero dopo ogni giocata?
    }
coach-see-empty-table = In tavola non c’è niente: la carta che cali resterà da sola. Quale carta potrebbe prenderla?
coach-see-card =
    Tieni d’occhio { $card }, { $held ->
        [yes] che hai in mano.
       *[no] in tavola.
    }
coach-see-race =
    { $count ->
        [0] Non hai ancora preso { coach-any }
       *[other] Finora hai preso { coach-how-many }
    }: { $left ->
        [1] ne resta una sola.
       *[other] ne restano { $left }.
    } Con quale giocata ne prendi di più?
coach-see-next = Dopo di te gioca { $who }. Immagina il tavolo dopo ogni tua giocata: che cosa si potrebbe prendere?
coach-see-hand = Hai { $count } carte in mano. Che cosa potrebbero prendere al prossimo turno quelle che tieni?
coach-see-rivals = Guarda che cosa potresti prendere. Può prenderlo qualcun altro prima che tocchi di nuovo a te?
coach-see-no-stock = Non ci sono più carte da dare: la smazzata sta per finire.
coach-see-last-hand = Non ci sono più carte da dare, quindi { $who } ha in mano ciò che non hai visto: { $cards }.
coach-see-takers =
    { $count ->
        [0] Nessuna delle tue carte può prendere.
        [1] Una delle tue carte può prendere.
       *[other] { $count } delle tue carte possono prendere.
    }

## Il principio

coach-think-sweep =
    { $point ->
        [yes] Prendere tutte le carte in tavola è una scopa, e vale un punto. Cercala per prima.
       *[no] Prendere tutte le carte in tavola è una scopa, e chi ne fa di più ha un punto. Cercala per prima.
    }
coach-think-safety =
    { $fifteen ->
        [yes] Con un totale da 5 a 14 in tavola si può fare scopa. Lascia un altro totale,
       *[no] Con 10 o meno in tavola si può fare scopa. Lascia più di 10,
    } oppure un totale per cui serve una carta che gli altri difficilmente hanno.{ $ace ->
        [yes] {" "}Un asso fa scopa su qualsiasi tavolo senza assi.
       *[no] {""}
    }
coach-think-prize = { $card } vale un punto da solo. Mettilo tra le tue prese appena puoi.
coach-think-primiera =
    { $primiera ->
        [sevens] Vince la primiera chi ha più sette, quindi ogni sette conta.{ $sixes ->
            [yes] {" "}Alla pari decidono i sei.
           *[no] {""}
        }
       *[points] Nella primiera conta la tua carta migliore di ogni seme: prima i sette, poi i sei, poi gli assi.
    }
coach-think-coins = Chi ha più { coach-coins } fa un punto, e con 6 è sicuro. Prendi { coach-coins } appena puoi.
coach-think-cards = Chi ha più carte fa un punto, e con 21 è sicuro. Ogni carta in più aiuta.
coach-think-napola =
    Asso, 2 e 3 di { coach-coins } insieme valgono 3 punti{ $grows ->
        [yes] , più uno per ogni carta di { coach-coins } che segue
       *[no] {""}
    }. Raccoglili, o prendine uno per fermare gli altri.
coach-think-guard =
    { $primiera ->
        [none] I { coach-coins } portano punti, il 7 più di tutti.
       *[other] I sette e i { coach-coins } portano punti.
    } Non lasciarli dove è facile prenderli.
coach-think-offer = Lascia un tavolo da cui poche carte possono prendere. Aiuta ricordare quali sono già uscite.
coach-think-plan = Pensa al turno dopo: la carta che giochi ora può preparare una presa per una carta che tieni.
coach-think-wait = Una presa che nessun altro può fare di solito può aspettare. Gioca la carta scomoda finché non rischi.
coach-think-ace = L’asso piglia tutto, quindi può convenire tenerlo per un tavolo più ricco.
coach-think-last = Chi fa l’ultima presa raccoglie anche le carte rimaste in tavola. Può convenire tenersi una presa.
coach-think-endgame = Quando conosci tutte le carte, prova a mente ogni giocata fino in fondo e conta i punti.
coach-think-match = Verso la fine della partita, guarda anche il punteggio. Vincere la partita conta più che vincere la smazzata.
coach-think-only = Con una sola giocata non c’è niente da decidere. Intanto ripassa le carte già uscite.
coach-think-plain = Per ogni giocata chiediti due cose: che cosa prende, e che cosa lascia a chi gioca dopo?

## A favore di una giocata

coach-sweeps =
    { $point ->
        [yes] Prendi tutto: è scopa, e vale un punto!
       *[no] Prendi tutto: una scopa in più per te!
    }
coach-wins-prize = Ti assicuri { $card }, che da solo vale un punto.
coach-wins-more = Ti assicuri { coach-how-many }, e chi ne ha di più fa un punto.
coach-settles =
    Così arrivi a { coach-how-many }: il punto { $race ->
        [coins] dei denari
       *[cards] delle carte
    } è tuo.
coach-wins-seven = Ti assicuri { $card }, e nella primiera i sette contano più di tutto.
coach-wins-six = Ti assicuri { $card }, e a pari sette la primiera la decidono i sei.
coach-wins-best-of-suit = Ti assicuri { $card }, la tua carta migliore di quel seme per la primiera.
coach-wins-napola = Ti assicuri { $card }, che serve per la napola.
coach-plans = Al prossimo turno { $card } potrebbe prendere { $take }.
coach-can-wait = Non c’è fretta di prendere { $take }: ora nessun altro ha la carta giusta.
coach-may-wait = Non c’è fretta di prendere { $take }: { $who } non sembra avere la carta giusta.
coach-keeps-ace = Ti tieni { $card }, che più avanti può pigliare tutto.
coach-saves-capture = Ti tieni { $card } per l’ultima presa, che vale anche le carte rimaste.
coach-too-high = Lasci { $leaves } in tavola: troppo per una scopa.
coach-too-low = Lasci { $leaves } in tavola: troppo poco per fare 15 con una carta.
coach-none-out = Lasci { $leaves } e hai già visto ogni { coach-rank }: non rischi la scopa.
coach-few-out =
    Lasci { $leaves }. { $fifteen ->
        [yes] Per fare 15 e scopa
       *[no] Per la scopa
    } { $out ->
        [1] resta
       *[other] restano
    } solo { coach-still-out } che non hai visto.
coach-passed-over = Lasci { $leaves }, ma difficilmente { $who } ha { coach-a-rank }: altrimenti prima avrebbe preso.
coach-risks-sweep =
    Lasci { $leaves }, e { coach-a-rank } può fare scopa, ma { $worth ->
        [unavoidable] nessuna giocata evita questo rischio.
        [prize] il punto che prendi è sicuro.
        [primiera] per la primiera vale la pena rischiare.
        [coins] per il punto dei denari vale la pena rischiare.
        [cards] per il punto delle carte vale la pena rischiare.
       *[other] le giocate sicure costano di più.
    }
coach-keeps =
    Tieni al sicuro { $card }: { $what ->
        [prize] vale un punto intero.
        [seven] i sette sono preziosi.
       *[coin] i { coach-coins } contano.
    }
coach-shields = Così chi gioca dopo non può prendere { $card }.
coach-no-sums = Così chi gioca dopo può prendere al massimo una carta.
coach-no-takers = Così chi gioca dopo non può prendere niente.
coach-few-takers = Così chi gioca dopo può prendere solo con { $ranks }.
coach-plays-out =
    Giocala a mente fino in fondo: così puoi { $scores ->
        [yes] vincere { coach-part }.
       *[no] togliere all’avversario { coach-part }.
    }
coach-for-match =
    { $wins ->
        [yes] Se da qui non sbagli, vinci la partita.
       *[no] Se da qui non sbagli, resti in partita.
    }
coach-only-play = È la tua unica giocata.
coach-takes = Aggiungi { $count } carte alle tue prese.
coach-lays =
    { $forced ->
        [yes] Non puoi prendere niente, quindi devi calare una carta.
       *[no] Ti tieni la presa per dopo. Puoi sempre calare una carta che non prende.
    }{ $spare ->
        [yes] {" "}{ $sevens ->
            [yes] Tieni i sette e i { coach-coins }, e lascia andare questa.
           *[no] Tieni i { coach-coins }, e lascia andare questa.
        }
       *[no] {""}
    }

## Contro una giocata

coach-misses-sweep = Ti sfugge una scopa: { $card } poteva prendere tutto.
coach-misses-prize = Ti sfugge { $card }, che da solo vale un punto.
coach-wins-fewer =
    { $count ->
        [0] Non prendi { coach-any }
       *[other] Ti assicuri { coach-how-many }
    }, ma potevi averne { $more ->
        [1] una
       *[other] { $more }
    }.
coach-misses-seven = Ti sfugge { $card }, e nella primiera i sette contano più di tutto.
coach-misses-six = Ti sfugge { $card }, e a pari sette la primiera la decidono i sei.
coach-misses-best-of-suit = Ti sfugge { $card }, che per la primiera sarebbe la tua carta migliore di quel seme.
coach-misses-napola = Ti sfugge { $card }, che serve per la napola.
coach-misses-plan = Con un’altra carta potevi preparare una presa: { $take } con { $card }.
coach-hurries =
    { $play } poteva aspettare: { $sure ->
        [yes] nessun altro aveva la carta giusta.
       *[no] { $who } non sembra avere la carta giusta.
    }
coach-spends-ace = { $play } consuma un asso, che più avanti poteva pigliare tutto.
coach-takes-early = { $play } usa subito una presa, ma è l’ultima che vale le carte rimaste.
coach-leaves-sweep =
    { $play } lascia { $leaves }, e per { $fifteen ->
        [yes] fare 15 e scopa
       *[no] la scopa
    } { $out ->
        [1] resta
       *[other] restano
    } { coach-still-out } che non hai visto.
coach-gives-away =
    { $play } offre { $what ->
        [prize] un punto intero
        [seven] un sette prezioso
       *[coin] una { coach-coin }
    } a chi ha { $ranks }.
coach-exposes = { $play } permette a { $ranks } di prendere { $card }.
coach-offers-sums = { $play } offre più carte in un colpo a chi ha { $ranks }.
coach-offers-more = { $play } lascia una presa a chi ha { $ranks }.
coach-answered = { $play } può costarti { coach-part }, se { $who } risponde con { $card }.
coach-against-match =
    { $play } { $loses ->
        [yes] può costarti la partita.
       *[no] ti fa sfuggire una vittoria sicura.
    }
coach-ends-worse = { $play } alla fine può costarti { coach-part }.

## I principi dello scopone

coach-see-dealer =
    { $ours ->
        [yes] Il mazziere è della tua squadra, e gioca l’ultima carta.
       *[no] Il mazziere è un avversario, e gioca l’ultima carta.
    } Ti conviene prendere una carta sola, o una somma?
coach-see-doubles = Guarda la tua mano. Hai più carte dello stesso valore?
coach-see-partner = Pensaci: che carta ha appena calato { $who }, che gioca con te? Perché proprio quella?
coach-think-pariglio = Se siete di mazzo, prendi carta con carta: con le coppie intere, l’ultima presa è vostra. È il pariglio.
coach-think-spariglio = Se sono di mazzo gli altri, prendi le somme: restano carte spaiate, e il mazziere rischia l’ultima presa. È lo spariglio.
coach-think-quarantotto = Ricorda quali carte sono rimaste spaiate, e riapparigliale se siete di mazzo. È il quarantotto.
coach-think-doppia = Cala un valore che hai due volte: è più difficile prenderlo, e il compagno capisce che cos’hai. Si dice ballare la doppia.
coach-think-compagno = Se prendono la carta del compagno, rigioca lo stesso valore: probabilmente ha ancora l’ultima.
coach-think-mulinello = Dopo una scopa, l’avversario deve calare. Prendi quella carta, e dovrà calare anche l’altro. È il mulinello.
coach-think-sette = I sette decidono la primiera. Se ne hai uno solo, non calarlo.
coach-think-franca = Una carta in tavola di cui solo tu hai l’uguale ostacola la scopa. Si chiama carta franca.
coach-pariglio = Siete di mazzo: prendi carta con carta, e le coppie restano intere. È il pariglio.
coach-spariglio = Con questa somma sparigli { $odd }, e il mazziere rischia l’ultima presa.
coach-quarantotto = Con questa somma riapparigli { $odd }, e l’ultima presa è più facile per voi.
coach-doppia = Di questo valore hai un’altra carta, quindi è più difficile che qualcuno abbia { coach-a-rank }.
coach-compagno = Il compagno ha calato { coach-a-rank } e forse ne ha ancora: rigioca quel valore, così può prendere.
coach-mulinello = Un’altra scopa, e l’avversario deve calare di nuovo sul tavolo vuoto: è il mulinello!
coach-sette = Tieni al sicuro { $card }, il tuo unico sette.
coach-franca = In tavola resta { coach-a-rank } di cui solo tu hai l’uguale, e nessuno può fare scopa: è una carta franca.
coach-unpairs = { $play } spariglia { $odd }, ma a chi è di mazzo servono le coppie intere.
coach-misses-spariglio = Prendendo { $take } sparigliavi, e al mazziere servono le coppie intere.
coach-misses-doppia = Cali { coach-a-rank }, ma avevi più { $double }: ballare la doppia era più sicuro.
coach-misses-compagno = Il compagno ha calato { coach-a-rank } e forse ne ha ancora: era quello il valore da rigiocare.

## Il consiglio dell’arbitro

coach-advice-take = Gioca { $card } e prendi { $take }.
coach-advice-lay = Cala { $card }.
coach-advice-equal = Va bene anche così: { $move }
coach-advice-exact =
    Tutte le carte sono note. Se entrambi giocate al meglio, finisci la smazzata { $result ->
        [ahead] con { coach-points } di vantaggio.
        [behind] con { coach-points } di svantaggio.
       *[level] in parità.
    }
coach-points =
    { $points ->
        [one] un punto
       *[other] { $points } punti
    }

## Dati sbagliati

coach-round-over = La smazzata è finita: non c’è nessuna mossa da scegliere.
coach-not-your-turn = Tocca a un altro giocatore: non c’è nessuna mossa da scegliere.
coach-one-move = A Scopa un turno è una sola mossa, non { $count }.
coach-empty-hand = Indica almeno una carta della tua mano, per esempio --hand "7c 2b".
coach-two-players = Il consiglio è per una partita in due, e queste regole sono per quattro.
