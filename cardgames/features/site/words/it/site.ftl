## The first page

site-name = Scopa e Scala Quaranta
site-short-name = Scopa e Scala
site-about = Impara due giochi di carte giocando, con un arbitro e un segnapunti per il tavolo vero.
site-downloading = Scarico il tutor. Intanto puoi già scegliere.
site-starting = Mescolo le carte…
site-waiting = La connessione è caduta. Riprendiamo appena torna.
site-broken = Il tutor non è riuscito a partire.
site-try-again = Riprova
site-too-old = Questo browser non riesce ad aprire il tutor: è troppo vecchio, oppure WebAssembly è disattivato. Prova con Safari, Chrome o Firefox aggiornati.
site-needs-script = Il tutor ha bisogno di JavaScript. Attivalo e ricarica la pagina.
site-noted = La tua pagina si apre appena il tutor è pronto.
site-tap-kept = Un momento: il resto del tutor sta ancora arrivando. Il tuo tocco non va perso.
site-newer = È arrivata una nuova versione del tutor.
site-newer-now = Aprila adesso
site-newer-later = La prossima volta

## This device

device-title = Su questo dispositivo
device-offline-yes = Il tutor è salvato qui: si apre anche senza internet.
device-offline-soon = Sto salvando il tutor qui…
device-offline-no = Il tutor non è salvato qui: per aprirlo serve internet.
device-lasting = Questo browser ha accettato di conservare il tuo lavoro, finché non ne cancelli i dati.
device-not-lasting = Questo browser potrebbe cancellare il tuo lavoro. Safari lo fa dopo una settimana senza visite. Per sicurezza, salva un file da “{ progress }”.
device-install = Per avere la sua icona, scegli “Aggiungi alla schermata Home” nel menu del browser o in Condividi. Su iPhone e iPad lì si riparte da zero: porta i tuoi progressi con quel file.
site-licences = Licenze

## What needs a computer

site-how-to-install = Serve un computer con Python e una copia del tutor. Il suo README spiega come avviarlo.

## In the terminal

site-building = Preparo il sito. Ci vuole circa un minuto.
site-built = Il sito è in { $folder }. Copia la cartella su un qualsiasi spazio web. Per provarlo qui:
site-no-node = Node.js non c’è: il sito ci metterà circa il triplo ad avviarsi, e le tue lezioni non sono state provate al suo interno.
site-no-npm = Al sito serve Pyodide, che si scarica con npm. Installa Node.js 20 o successivo, che comprende npm. Oppure esegui “npm pack { $package }” su un altro computer e indica il file con --pyodide.
site-npm-failed = npm non è riuscito a scaricare { $package } ({ $cause }). Controlla la connessione, oppure indica il file con --pyodide.
site-pyodide-unreadable = Non riesco a leggere Pyodide da { $path } ({ $cause }). Indica il file creato da “npm pack { $package }”, o la sua cartella.
site-pyodide-wrong = { $path } non è { $package }: { $name } manca o ha un altro checksum.
site-trial-failed = Il sito non è stato scritto, perché alla prova non ha funzionato: { $cause }
site-folder-taken = In { $folder } c’è un “{ $name }” che non viene da un sito di questo tutor, quindi non ho scritto nulla. Scegli un’altra cartella.
serve-already-running = Il tutor è già aperto, in un’altra finestra. Questo è il suo indirizzo:
serve-other-port = La porta { $usual } è occupata, da un altro programma o da un tutor con altre impostazioni, quindi questo tutor usa la porta { $port }. Il browser conserva il tuo lavoro porta per porta, perciò qui potrebbe sembrare vuoto. Non hai perso nulla: chiudi l’altro e riavvia il tutor.
