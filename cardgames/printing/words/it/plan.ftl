# A plan states no rule in words of its own: what it has the teacher say comes from the rulebook.

minutes = { $minutes } minuti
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
    { $pupils } alunni in { $tables } tavoli da { $each }, { $partners ->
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

worksheet-title = Esercizi.
worksheet-do = Ognuno fa la prima facciata con l’aiuto delle regole, poi spiega una risposta al vicino. Gira tra i tavoli con le soluzioni. Il retro è per chi finisce prima, o per casa.
close-title = Per finire.
close-do = Chiedi a due tavoli quale regola li ha messi in difficoltà, e cercatela insieme sul foglio. Ritira le carte e le schede.

scopa-aim = Gli alunni riconoscono le carte italiane, trovano le prese sommando a mente, giocano una smazzata e contano i punti.
scopa-bring = { $tables } mazzi italiani. Stampa { $tables } volte il mazzo da ritagliare, e taglialo prima. Vanno bene anche le carte francesi: il foglio delle regole spiega come.
scopa-cards-title = Conoscere le carte.
scopa-cards-do = Ogni tavolo divide il mazzo nei quattro semi, poi mette in ordine ogni seme. Di’ un valore: tutti alzano una carta che vale tanto.
scopa-taking-title = Le prese.
scopa-taking-do = Distribuisci i fogli delle regole. Mostra i tre esempi della pagina seguente, e fai disporre le stesse carte su ogni tavolo.
scopa-play-title = Si gioca.
scopa-play-do = Ogni tavolo sceglie il mazziere e segue “Per cominciare” sul foglio delle regole. All’inizio si gioca a carte scoperte, dicendo ogni presa ad alta voce. Chi finisce presto ridà le carte.
scopa-count-title = Contare i punti.
scopa-count-do = Ogni tavolo guarda le carte prese e riempie la prima riga del segnapunti, una colonna alla volta. Le regole di ogni punto sono in fondo a quel foglio.

scala40-aim = Gli alunni riconoscono combinazioni e scale, le sommano per capire se possono aprire, giocano una smazzata e contano i punti.
scala40-bring = Per ognuno dei { $tables } tavoli, due mazzi da 52 carte francesi e quattro jolly, mescolati insieme.
scala40-melds-title = Combinazioni e scale.
scala40-melds-do = Distribuisci i fogli delle regole e mostra l’esempio 1 della pagina seguente. Ogni tavolo scopre 20 carte e fa a gara a trovare un tris e una scala.
scala40-opening-title = L’apertura.
scala40-opening-do = Mostra gli esempi 2 e 3. Poi ogni tavolo forma dei giochi che bastano appena per aprire, e il tavolo accanto controlla la somma.
scala40-play-title = Si gioca.
scala40-play-do = Ogni tavolo sceglie il mazziere e segue “Per cominciare” sul foglio delle regole. Si gioca a carte scoperte, così ci si può aiutare. Per i dubbi sul pozzo o sui jolly, rimanda al foglio delle regole.
scala40-count-title = Contare le carte in mano.
scala40-count-do = Dove qualcuno ha chiuso, si riempie la prima riga del segnapunti. Agli altri tavoli ognuno calcola quanto pagherebbe se qualcuno chiudesse adesso.
