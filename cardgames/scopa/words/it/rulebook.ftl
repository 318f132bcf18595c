# Each rule is worded from the options in force, which arrive under their own names.

# The rulebook marks our own additions. A lesson or a hint does not stop for that.
ours =
    { $noted ->
        [yes] {" "}(Questa parte l’abbiamo aggiunta noi, perché ogni partita possa finire.)
       *[no] {""}
    }
ours-short =
    { $noted ->
        [yes] {" "}(Se nel mazzo ce ne sono meno, si usano quelle: è una nostra aggiunta.)
       *[no] {""}
    }

rule-players-title = Chi gioca
rule-players =
    { $seating ->
        [pairs] Si gioca in quattro, a coppie.
        [alone] Si gioca da due a cinque, ognuno per sé. In quattro si può giocare anche a coppie.
       *[teams] In due o in tre si gioca ognuno per sé. In quattro o in sei si fanno due squadre.
    } I compagni siedono di fronte e mettono le prese in un solo mazzetto.
rule-cut-title = Tagliare il mazzo
rule-cut = Il mazziere mescola. Poi chi siede alla sua sinistra taglia il mazzo.
rule-direction-title = Da che parte si gira
rule-direction = Per dare le carte e per giocare si parte dalla destra del mazziere e si gira in senso antiorario. Dopo ogni smazzata anche il mazzo passa a destra.
rule-deal-title = Dare le carte
rule-deal =
    Il mazziere dà { $hand_size } carte a testa, cominciando dalla sua destra. { $table_size ->
        [0] All’inizio il tavolo è vuoto.
       *[other] Poi ne mette { $table_size } scoperte in tavola. Le carte che avanzano restano nel mazzo, detto anche tallone.
    }
rule-kings-title = Tre re
rule-kings =
    { $kings_redeal ->
        [yes] Se all’inizio ci sono tre o quattro re in tavola, lo stesso mazziere ridà le carte.
       *[no] Si gioca con le carte che escono in tavola, anche se ci sono tre o quattro re.
    }
rule-new-hands-title = Finite le carte in mano
rule-new-hands = Quando nessuno ha più carte in mano, se il mazzo non è finito se ne danno altre { $hand_size } a testa. In tavola non se ne mettono.
rule-short-stock-title = Se il mazzo non basta
rule-short-stock =
    { $short_stock ->
        [yes] Se le carte del mazzo non bastano per tutti, si danno una alla volta dalla destra del mazziere. In tre o in cinque, qualcuno può giocare meno turni.{ ours }
       *[no] Il mazzo si divide sempre in parti uguali, quindi tutti giocano lo stesso numero di turni.
    }
rule-one-card-title = Una carta per turno
rule-one-card = Quando tocca a te giochi una carta, e una sola. Le carte che hai in mano non si sommano mai.
rule-equal-title = Prendere una carta uguale
rule-equal =
    { $capture ->
        [fifteen] La tua carta ne prende una dal tavolo se insieme fanno 15.
       *[equal] La tua carta prende dal tavolo una carta dello stesso valore.
    } Conta solo il numero, non il disegno.
rule-sum-title = Prendere con la somma
rule-sum =
    { $capture ->
        [fifteen] La tua carta prende le carte in tavola che, insieme a lei, fanno proprio 15.
       *[equal] Se in tavola non c’è una carta uguale alla tua, prendi le carte che sommate fanno proprio il suo valore.
    }
rule-single-first-title = Prima la carta uguale
rule-single-first =
    { $capture ->
        [fifteen] La carta uguale non ha la precedenza. Conta solo fare 15.
       *[equal] Se in tavola c’è una carta uguale alla tua, devi prendere quella e non una somma.
    }
rule-choice-title = Più modi di prendere
rule-choice =
    Anche se la tua carta può prendere in più modi, fa una presa sola. { $fewest_cards ->
        [yes] Devi sceglierne una con meno carte possibile.
       *[no] Scegli tu quale.
    }
rule-ace-title = L’asso
rule-ace =
    { $ace_takes_all ->
        [yes] L’asso prende tutte le carte in tavola{ $ace_scopa ->
            [yes] {" "}e fa scopa
           *[no] , ma non fa scopa
        }. { $ace_blocks_ace ->
            [yes] Se in tavola c’è già un asso, il tuo prende solo un asso.
           *[no] Le prende anche se in tavola c’è già un asso. Prendere un asso rimasto da solo è una normale scopa.
        }
       *[no] L’asso vale 1 e non ha poteri speciali.
    }
rule-must-take-title = Se può prendere, prende
rule-must-take = Se la carta che giochi può prendere, deve prendere. Però puoi sempre giocarne un’altra.
rule-lay-title = Quando non si prende
rule-lay = Una carta che non può prendere niente resta in tavola. Non si può mai saltare il turno.
rule-scopa-title = Scopa!
rule-scopa = Se prendi tutte le carte in tavola, fai scopa. Per segnarla, metti una carta scoperta nel tuo mazzetto.
rule-refill-title = Dopo una scopa
rule-refill =
    { $refill ->
        [yes] Dopo una scopa si mettono subito in tavola quattro carte nuove, prima di darne altre ai giocatori.{ ours-short }
       *[no] Dopo una scopa il tavolo resta vuoto. Chi gioca dopo può solo calare una carta.
    }
rule-last-card-title = L’ultimissima carta
rule-last-card =
    { $last_card_scopa ->
        [yes] Se svuoti il tavolo con l’ultimissima carta della smazzata, è una scopa come le altre.
       *[no] Se svuoti il tavolo con l’ultimissima carta della smazzata, non è scopa. Prima di allora puoi fare scopa anche con l’ultima carta che hai in mano.
    }
rule-leftovers-title = Le carte che restano
rule-leftovers =
    Alla fine della smazzata, le carte rimaste in tavola vanno a chi { $leftovers ->
        [play] ha giocato l’ultima carta
       *[capture] ha fatto l’ultima presa
    }. Non è scopa.
rule-cards-title = Le carte
rule-cards = Chi ha preso più carte fa un punto. Un pareggio si chiama patta, e il punto non va a nessuno.
rule-coins-title = I denari
rule-coins = Chi ha preso più carte di denari fa un punto. Con un pareggio, il punto non va a nessuno.
rule-settebello-title = Il settebello
rule-settebello = Il 7 di denari si chiama settebello. Chi lo prende fa un punto.
rule-primiera-title = La primiera
rule-primiera =
    { $primiera ->
        [none] Con queste regole la primiera non c’è. Ad altri tavoli si dà un punto a chi ha le carte migliori nei quattro semi.
        [sevens] Chi ha preso più sette fa un punto: è la primiera. { $sixes_break_tie ->
            [yes] A pari sette vince chi ha più sei. Se sono pari anche quelli, { $aces_break_tie ->
                [yes] vince chi ha più assi
               *[no] il punto non va a nessuno
            }.
           *[no] Con un pareggio, il punto non va a nessuno.
        }
       *[points] Somma la tua carta migliore di ogni seme: il 7 vale 21, il 6 vale 18, l’asso 16, il 5 vale 15, il 4 vale 14, il 3 vale 13, il 2 vale 12, { $primiera_courts ->
            [ranked] il re 10, il cavallo 9, il fante 8
           *[ten] le figure 10
        }. Il totale più alto fa un punto, ma servono tutti e quattro i semi.
    }
rule-scope-title = I punti delle scope
rule-scope =
    { $point_per_scopa ->
        [yes] Ogni scopa vale un punto.
       *[no] Una scopa, da sola, non dà punti.
    }{ $most_scope ->
        [yes] {" "}Chi ha fatto più scope fa un punto. Con un pareggio, il punto non va a nessuno.
       *[no] {""}
    }
rule-napola-title = La napola
rule-napola =
    { $napola ->
        [yes] Asso, 2 e 3 di denari valgono 3 punti{ $napola_grows ->
            [yes] , più uno per ogni carta di denari che continua la fila. Con tutte e dieci si vince la partita.
           *[no] . Una fila più lunga non vale di più.
        }
       *[no] Con queste regole una fila di denari non dà punti in più.
    }
rule-re-bello-title = Il re bello
rule-re-bello =
    { $re_bello ->
        [yes] Il re di denari si chiama re bello. Chi lo prende fa un punto.
       *[no] Con queste regole il re di denari non dà punti in più.
    }
rule-match-title = Vincere la partita
rule-match = Dopo ogni smazzata si guardano i punti. Quando qualcuno arriva almeno a { $target }, vince chi ne ha di più. Se i primi sono pari, continuano tutti a giocare.
