section-cards = Il mazzo
section-dealing = Per cominciare
section-turn = Quando tocca a te
section-sweeps = Svuotare il tavolo
section-scoring = I punti
kit-card =
    { $value ->
        [1] Asso = 1
        [8] Fante = 8
        [9] Cavallo = 9
        [10] Re = 10
       *[other] { $value } { $suit ->
            [coins] denari
            [cups] coppe
            [swords] spade
           *[batons] bastoni
        }
    }
column-cards = Carte
column-coins = Denari
column-settebello = Settebello
column-primiera = Primiera
column-scope = Scope
column-re-bello = Re bello
column-napola = Napola
column-total = Totale
kit-how-to-score = Usa una riga per ogni smazzata. In ogni casella scrivi la lettera di chi segna, una volta per ogni punto. Poi conta le lettere e aggiorna i totali.
plan-aim = Gli alunni riconoscono le carte italiane, trovano le prese sommando a mente, giocano una smazzata e contano i punti.
plan-bring = { $tables } mazzi italiani. Stampa { $tables } volte il mazzo da ritagliare, e taglialo prima. Vanno bene anche le carte francesi: il foglio delle regole spiega come.
plan-cards-title = Conoscere le carte.
plan-cards-do = Ogni tavolo divide il mazzo nei quattro semi, poi mette in ordine ogni seme. Di’ un valore: tutti alzano una carta che vale tanto.
plan-taking-title = Le prese.
plan-taking-do = Distribuisci i fogli delle regole. Mostra i tre esempi della pagina seguente, e fai disporre le stesse carte su ogni tavolo.
plan-play-title = Si gioca.
plan-play-do = Ogni tavolo sceglie il mazziere e segue “Per cominciare” sul foglio delle regole. All’inizio si gioca a carte scoperte, dicendo ogni presa ad alta voce. Chi finisce presto ridà le carte.
plan-count-title = Contare i punti.
plan-count-do = Ogni tavolo guarda le carte prese e riempie la prima riga del segnapunti, una colonna alla volta. Le regole di ogni punto sono in fondo a quel foglio.
left-on-table = Restano in tavola
paper-ask-value = Quanto vale ogni carta a scopa? Scrivi il numero nella casella sotto.
paper-ask-what-it-takes = Giochi la tua carta. Cerchia quello che prende dal tavolo, se prende qualcosa.
paper-ask-leftovers = La smazzata è finita. Ultima presa: { $took }. Ultima carta giocata: { $played }. Chi riceve quello che resta?
paper-goal-plays-card = Giochi { $card }. Cerchia quello che prende dal tavolo.
paper-goal-captures = Quali carte puoi prendere dal tavolo?
paper-goal-sweeps = Con quale carta fai scopa?
paper-goal-sweeps-or-cannot = Puoi fare scopa? Se sì, cerchia la carta che giochi.
paper-goal-plays = Fai una mossa permessa dalle regole. Cerchia la carta che giochi e quello che prende, se prende qualcosa.
paper-goal-every-move = Scrivi tutte le mosse permesse dalle regole.
paper-goal-best = Quale presa ti conviene di più per i punti? Cerchia la carta che giochi e quello che prende.
paper-goal-safe = Gioca in modo che Volpe non possa fare scopa subito dopo. Cerchia la carta che giochi e quello che prende, se prende qualcosa.
paper-ask-suit = Cerchia tutte le carte di { suit-name }.
paper-ask-worth = Cerchia tutte le carte che valgono { $value }.

## L’unità didattica. Non enuncia regole, perché quelle in uso possono cambiare.

unit-cards-title = Le carte e come si danno
unit-cards-maths = Gli alunni contano i segni di una carta, abbinano ogni figura a un numero, ordinano i valori da 1 a 10 e distribuiscono le carte in parti uguali.
unit-cards-italian = Gli alunni nominano i quattro semi (denari, coppe, spade, bastoni) e le tre figure (fante, cavallo, re), e contano da uno a dieci.
unit-cards-do = Ogni tavolo divide il mazzo per semi e mette in ordine ogni seme. Chiama una carta, e ogni tavolo la alza. Poi ogni alunno dà le carte una volta, seguendo il foglio delle regole, mentre gli altri controllano.
unit-taking-title = Le prese
unit-taking-maths = Gli alunni scompongono un numero in due o più addendi, sommano a mente e cercano con ordine tutte le somme possibili.
unit-taking-italian = Gli alunni dicono ogni presa con una frase intera che comincia con “prendo”, e leggono una somma ad alta voce con “più” e “fa”.
unit-taking-do = Un alunno scopre sei carte e ne mostra una settima. Gli altri scrivono tutto quello che potrebbe prendere, e confrontano gli elenchi. Poi si gioca in due a carte scoperte, dicendo ogni presa ad alta voce.
unit-sweeps-title = Fare scopa
unit-sweeps-maths = Gli alunni tengono a mente il totale del tavolo, trovano il numero che serve per prendere tutto e spiegano perché una mossa è sicura o rischiosa.
unit-sweeps-italian = Gli alunni chiedono a chi tocca, e danno ed eseguono brevi comandi come “cala” e “prendi”.
unit-sweeps-do = Ogni tavolo gioca una smazzata intera. Dopo ogni mossa, chi ha giocato dice quanto fanno le carte in tavola, e il giocatore seguente dice quale carta le prenderebbe tutte, se ce n’è una.
unit-scoring-title = Contare i punti
unit-scoring-maths = Gli alunni classificano e contano le carte prese, confrontano quantità, sommano più numeri e tengono il punteggio in una tabella.
unit-scoring-italian = Gli alunni fanno confronti con “più” e “meno”, contano fino a quaranta, e chiedono e dicono chi ha vinto.
unit-scoring-do = Ogni tavolo gioca una smazzata e riempie il segnapunti una colonna alla volta. Poi lascia le carte prese dove sono, e controlla i punti del tavolo accanto.
