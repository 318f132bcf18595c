# A plan states no rule in words of its own: what it has the teacher say comes from the rulebook.

minutes =
    { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minuti
    }
plan-foot = Non servono né dispositivi né la rete. Se hai un proiettore, le lezioni sono in “Per chi insegna”, alla voce “Proietta”.
before-the-lesson = Prima della lezione
the-lesson = La lezione
ready-aim = Obiettivo.
ready-print = Da stampare.
ready-cards = Carte.
ready-room = Aula.
to-print =
    { $pupils } schede di esercizi fronte-retro{ $versions ->
        [one] {""}
       *[other] , alternando le { $versions } versioni
    }, { $pairs } fogli delle regole, { $tables } segnapunti e, per te, le soluzioni.
the-room =
    { $pupils } alunni in { $tables } tavoli da { $full ->
        [yes] { $each }
       *[no] { $each } al massimo
    }, { $partners ->
        [yes] a coppie, con i compagni seduti di fronte
       *[no] ognuno per sé
    }. A tutti serve una matita.
say = Spiega:
project =
    Con il proiettore: { $count ->
        [one] lezione
       *[other] lezioni
    } { $lessons }.
examples = Tre esempi da mostrare
examples-how = Mostra queste carte, o scrivile alla lavagna. Lascia che ogni tavolo si accordi su una risposta, poi spiega il perché.

## L’unità didattica

unit-title = Un’unità di quattro lezioni
unit-about = Ogni lezione dura circa { $minutes } minuti. Dividi la classe in tavoli da quattro, ognuno con le carte, un foglio delle regole e un segnapunti.
unit-kit = Fogli delle regole e segnapunti
unit-lesson = Lezione { $number }: { $title }
unit-maths = Obiettivo di matematica
unit-italian = Obiettivo di italiano
unit-phrases = Frasi da usare
unit-present = Presentazione ({ $minutes } min)
unit-present-do = Mostra { $lessons } al proiettore. Usa “Chiedi alla classe”, e salta i passi che alla classe non servono.
unit-present-link = Presenta “{ $title }”
unit-worksheet = Esercizi ({ $minutes } min)
unit-worksheet-do = Gli alunni fanno da soli la prima facciata, poi spiegano una risposta al vicino. Il retro è per chi finisce prima.
unit-worksheet-link = Stampa gli esercizi
unit-tables = Ai tavoli ({ $minutes } min)
unit-homework = Compiti
unit-homework-practise = Gli alunni si esercitano su { $skills }.
unit-homework-study = Fanno anche { $lessons }.
unit-homework-paper = Chi non ha un dispositivo fa il retro del foglio degli esercizi.
unit-homework-link = Assegna questi compiti
unit-other = L’unità di { $game }
