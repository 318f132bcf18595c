## The teacher's front page

teach-group-class = Le tue classi
teach-group-lesson = Durante la lezione
teach-group-own = Prepara
teach-classes-about = Incolla l’elenco dei nomi di ogni classe. Ogni classe ha i suoi risultati.
teach-homework-about = Spunta le attività e ottieni un link. Poi guarda chi ha fatto che cosa.

## Classes

classes-about = Aggiungi una classe, poi incolla i nomi degli alunni.
class-unnamed = La mia classe
class-which = Classe
class-in-room = La classe in aula
class-live = In aula adesso
class-add = Aggiungi una classe
class-name-label = Nome della classe, per esempio 2B
class-add-button = Aggiungi
class-no-name = Prima scrivi il nome della classe.
class-name-taken = Hai già una classe che si chiama { $name }.
class-too-many = C’è posto per { $limit } classi. Prima cancellane una vecchia.
class-too-much-homework = Una classe può avere { $limit } compiti. Prima togline uno vecchio.
class-gone = Quella classe non c’è. Forse è stata cancellata.
class-change-sure = Vuoi chiudere la lezione di { $old } e avviare quella di { $new }? Le pagine degli alunni si chiudono e il codice cambia.
class-change-yes = Sì, cambia classe
class-list-link = Nomi e copia di sicurezza
class-not-seen = Ancora niente
class-more-rows = Mostra altri alunni
class-kept-on-binder = Binder cancella questi risultati quando si ferma, cioè dopo dieci minuti senza un tocco. Prima di una pausa salva una copia di ogni classe, e riaprila la prossima volta.
class-backup = Salva una copia
class-backup-name = classe { $name } { $day }.json
class-backup-about = La copia contiene i nomi, i risultati e i compiti di questa classe. Si apre con qualsiasi tutor, da “{ teach-classes }”.
class-backup-open = Trascina qui la copia di una classe, o tocca per sceglierla
class-backup-other = Questa non è la copia di una classe, oppure è danneggiata. Non ho cambiato niente.
class-backup-newer = Questa copia viene da un tutor più recente. Non ho cambiato niente.
class-erase-whole = Cancella questa classe
class-erase-whole-sure = Vuoi cancellare { $name }, con i nomi, i risultati, i compiti e i tavoli? Non si può tornare indietro.
store-classes = le tue classi

## A class's list

names-label = Incolla i nomi da un foglio di calcolo o da un messaggio
names-hint = Anna, Marco, Sofia…
names-add = Aggiungi questi nomi
names-none = Nella casella non ci sono nomi. Scrivine uno per riga, oppure separali con le virgole.
names-not-a-name = Non ho aggiunto nessun nome, per via di “{ $typed }”. { $cause } Scrivi un nome per riga.
names-remove = Togli { $name } dall’elenco
row-name-taken = { $name } è già nell’elenco. Se è la stessa persona, unisci le due righe.
row-free = Libera questo nome
drop-stranger = { $name } è un nome nuovo in questa classe.
drop-whose = { $source } è ancora da aggiungere, perché più di un alunno si chiama { $name }. Di chi è?
drop-leave-out = Lascia stare
drop-it-is = È { $name }
drop-other-class = Questi compiti sono stati dati a un’altra classe: { $name }.
drop-other-homework = Questi compiti non sono tra i tuoi. Forse sono stati dati da un altro browser.

## Picking a name in a live class

name-ask = Come ti chiami?
name-type = Scrivi il tuo nome
name-not-listed = Non sei nell’elenco? Scrivi il tuo nome
name-wait-title = Chiedi all’insegnante
name-wait = Il nome { $name } è stato usato da un altro dispositivo. L’insegnante può darlo a te con un tocco. Se sei un’altra persona con lo stesso nome, aggiungi l’iniziale del cognome.
name-other = Scegli un altro nome
name-inherited = Su questo dispositivo ci sono i progressi di { $name }. Puoi tenerli, oppure cancellarli e ricominciare da capo. Il lavoro fatto in classe resta comunque all’insegnante.
name-keep-progress = Tienili
name-afresh = Cancellali e ricomincia
name-requests = { $count } alunni che hanno un posto o un voto sono tornati da altri dispositivi. Li fai entrare tutti?
name-allow = Consenti
name-refuse = Rifiuta
name-request =
    Un dispositivo chiede il nome { $name }, { $held ->
        [yes] che è in uso su un altro dispositivo.
       *[no] che ha già un posto o un voto.
    }
teach-unit-link = Un’unità di quattro lezioni
teach-unit-about = Obiettivi di matematica e di italiano. Ogni lezione ha presentazione, scheda e compiti.
teach-exercises-link = I miei esercizi
teach-exercises-about = Scegli le carte e aggiungi le tue parole. Poi presentali, stampali o dalli per compito.
teach-classes = Classi
