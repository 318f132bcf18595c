## The teacher's page

online-about = Crea un link che apre il tutor a casa o in aula informatica, senza installare niente.
online-where = Da dove partono gli alunni?
online-game = Gioco
online-front = Prima pagina
online-lesson = Lezione
online-any-lesson = A scelta
online-own = Le tue lezioni
online-own-about = Per Binder, metti le tue lezioni in una cartella di nome my-lessons, nella cartella principale della tua copia su GitHub.
online-step = Passo
online-paste = Oppure incolla un link del tutor
online-use = Usalo
online-pasted = Gli alunni partono da { $place }
online-link-rules = Regole, dal tuo link: { $value }
online-link-lang = Lingua, dal tuo link: { $value }
online-on-site = Sul sito
online-site-link = Il link per la classe
online-site-about = Non serve un account, e dopo la prima visita funziona anche senza internet.
online-on-hub = Sull’hub della scuola
online-hub-link = Il link per gli alunni. Ognuno entra con il proprio nome.
online-on-binder = Su Binder
online-binder-about = Binder è un servizio pubblico gratuito. Gli serve una copia pubblica di questo tutor su GitHub: incolla il suo indirizzo, o scrivi proprietario/nome.
online-repository = La tua copia
online-make = Crea il link
online-binder-link = Il link per gli alunni
online-from = Avvia { $name }.
online-from-branch = Avvia { $name }, dal ramo “{ $branch }”.
online-from-here = Avvia la stessa copia che stai usando adesso.
online-try-first = Aprilo una volta prima della lezione: il primo avvio è lento, e il tutor non può sapere se quella copia esiste.
online-know = Prima di distribuirlo
online-code = Su Binder o su un hub ogni alunno ha un server tutto suo, dove può eseguire qualsiasi codice.
online-idle = Binder si ferma dopo dieci minuti di inattività. A quel punto la pagina offre un pulsante che riporta l’alunno dov’era, con i suoi progressi.
online-results = Con questo link i risultati non ti arrivano. Per sapere chi ha fatto che cosa, usa “{ teach-homework }”.
online-in-class = In questa classe

## What cannot be read

online-no-repository = Scrivi dove si trova la tua copia su GitHub, così: proprietario/nome.
online-not-github = “{ $typed }” non è su GitHub. Scrivi un indirizzo di github.com, o soltanto proprietario/nome.
online-half-repository = “{ $typed }” è solo una metà. Servono il proprietario e il nome, così: proprietario/nome.
online-bad-owner = “{ $typed }” non può essere un proprietario su GitHub: sono ammessi fino a 39 caratteri tra lettere senza accento, cifre e trattini.
online-bad-name = “{ $typed }” non può essere un nome su GitHub: sono ammessi fino a 100 caratteri tra lettere senza accento, cifre, punti, trattini e trattini bassi.
online-bad-branch = “{ $typed }” non può essere il nome di un ramo. Copia di nuovo l’indirizzo da GitHub.
online-extra = Che cos’è “{ $typed }”? Per indicare un ramo scrivi proprietario/nome/tree/ramo.
online-no-place = Quel link non porta a una pagina del tutor. Apri la pagina che vuoi e copia il suo indirizzo per intero.
