section-dealing = Per cominciare
section-turn = Quando tocca a te
section-melds = I giochi e l’apertura
section-closing = La fine della smazzata
section-scoring = I punti
kit-meld =
    { $kind ->
        [set] Un tris
        [run] Una scala
        [ace] Con l’asso
       *[joker] Con il jolly
    }: { $points } punti
column-round = Punti
column-total = Totale
kit-how-to-score = Usa una riga per ogni smazzata. Scrivi quanto paga ogni giocatore, poi aggiungilo al suo totale.
plan-aim = Gli alunni riconoscono combinazioni e scale, le sommano per capire se possono aprire, giocano una smazzata e contano i punti.
plan-bring = Per ognuno dei { $tables } tavoli, due mazzi da 52 carte francesi e quattro jolly, mescolati insieme.
plan-melds-title = Combinazioni e scale.
plan-melds-do = Distribuisci i fogli delle regole e mostra l’esempio 1 della pagina seguente. Ogni tavolo scopre 20 carte e fa a gara a trovare un tris e una scala.
plan-opening-title = L’apertura.
plan-opening-do = Mostra gli esempi 2 e 3. Poi ogni tavolo forma dei giochi che bastano appena per aprire, e il tavolo accanto controlla la somma.
plan-play-title = Si gioca.
plan-play-do = Ogni tavolo sceglie il mazziere e segue “Per cominciare” sul foglio delle regole. Si gioca a carte scoperte, così ci si può aiutare. Per i dubbi sul pozzo o sui jolly, rimanda al foglio delle regole.
plan-count-title = Contare le carte in mano.
plan-count-do = Dove qualcuno ha chiuso, si riempie la prima riga del segnapunti. Agli altri tavoli ognuno calcola quanto pagherebbe se qualcuno chiudesse adesso.
top-discard = In cima al pozzo
hand-so-far =
    Le tue carte. { $opened ->
        [yes] Hai già aperto.
       *[no] Non hai aperto.
    }
paper-ask-find-meld = Cerchia delle carte che formano un gioco.
paper-ask-completes = Quale carta forma un gioco con le tue?
paper-goal-opens = Hai già pescato. Puoi aprire? Se sì, con quali giochi, e con quanti punti?
paper-goal-uses-discard = Comincia il tuo turno. Puoi raccogliere lo scarto e giocarlo in questo turno?
paper-goal-frees-joker = Hai già pescato. Puoi liberare il jolly e giocarlo, tutto in questo turno?
paper-goal-attaches = Hai già pescato. In questo turno puoi attaccare una carta a un gioco in tavola?
paper-goal-closes = Hai già pescato. Puoi chiudere in questo turno?
paper-advise-take-discard = Raccogli { SHORT($card) }.
paper-goal-lays = Hai già pescato. Puoi calare un gioco con le sole carte che hai in mano? Se sì, quale?
paper-goal-discards = Hai già pescato. Cerchia una carta che puoi scartare.
paper-goal-takes-a-turn = Comincia il tuo turno, e lo scarto non ti serve. Che cosa fai per prima cosa?
paper-advise-draw = Pesca una carta dal tallone.

## L’unità didattica. Non enuncia regole, perché quelle in uso possono cambiare.

unit-melds-title = Combinazioni e scale
unit-melds-maths = Gli alunni classificano secondo due proprietà, valore e seme, continuano una sequenza nei due versi e spiegano perché un gruppo segue o no uno schema.
unit-melds-italian = Gli alunni nominano i quattro semi (cuori, quadri, fiori, picche), le figure (fante, donna, re) e i due tipi di gioco (tris, scala).
unit-melds-do = Ogni tavolo scopre 20 carte e fa a gara a trovare un tris e una scala, nominando le carte. Poi ogni alunno dà le carte una volta, seguendo il foglio delle regole, e tutti ordinano la mano in possibili giochi.
unit-opening-title = Aprire con 40
unit-opening-maths = Gli alunni sommano più numeri a mente, usano la moltiplicazione per un tris e calcolano quanto manca a 40.
unit-opening-italian = Gli alunni contano fino a quaranta e oltre, chiedono quanto vale un gioco e annunciano le proprie mosse.
unit-opening-do = Ogni tavolo forma, in tutti i modi che trova, dei giochi che bastano appena per aprire, e il tavolo accanto controlla le somme. Poi si danno le carte e si gioca a carte scoperte finché tutti hanno aperto.
unit-jokers-title = I jolly e il pozzo
unit-jokers-maths = Gli alunni trovano il termine mancante di una sequenza, usano una carta al posto di un’incognita e pianificano più passaggi prima di agire.
unit-jokers-italian = Gli alunni raccontano un turno in ordine con “prima” e “poi”, usando i verbi pescare, raccogliere e scartare.
unit-jokers-do = Un alunno cala un gioco con un jolly, e gli altri dicono quale carta sostituisce. Poi si gioca a carte scoperte. Prima di raccogliere uno scarto o di prendere un jolly, si dice dove andrà.
unit-closing-title = Chiudere e contare i punti
unit-closing-maths = Gli alunni sommano le carte in mano formando le decine, tengono i totali in colonna, li confrontano e li ordinano.
unit-closing-italian = Gli alunni chiedono e dicono quanti punti hanno, con i numeri fino a cento, e dicono chi ha chiuso.
unit-closing-do = Ogni tavolo gioca una smazzata fino alla fine. Ognuno conta le carte del vicino, e si riempie il segnapunti. Se il tempo finisce, ognuno calcola quanto pagherebbe se qualcuno chiudesse adesso.
