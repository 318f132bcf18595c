## The teacher's front page

teach-present-about = Una lezione, o le carte che scegli tu, sul proiettore. Chiedi alla classe, poi mostra la risposta.
teach-print = Stampa
teach-print-about = Schede delle regole, esercizi con le soluzioni, il piano della lezione e un mazzo da ritagliare.
teach-join = Fai entrare la classe
teach-join-about = Telefoni e tablet si collegano a un portatile su cui gira il tutor. Non serve internet.
teach-tables-about = Gli alunni giocano tra loro, ognuno dal suo telefono. Li fai sedere tutti con un tocco.
teach-class-about = A che punto è ognuno, e che cosa ripassare.
teach-online-about = Un link e un codice QR che aprono un passo qualsiasi, sul sito, su Binder o sull’hub della scuola.
teach-lessons = Scrivi una tua lezione
teach-lessons-about = Per chi sa un po’ di Python: scrivi un’intera lezione in un notebook.
teach-not-for-pupils = Queste pagine sono per l’insegnante. Se sei tu, apri l’indirizzo dell’insegnante: lo trovi nella finestra in cui hai avviato il tutor.

## Joining

join-how = Da qui il tutor non può avviare una classe. Sul tuo computer, avvialo così:
join-how-then = Comparirà un codice QR da far inquadrare agli alunni. I loro dispositivi devono essere sullo stesso Wi-Fi di questo computer.
join-by-link = Su questo sito si lavora da un link. Ognuno lavora per conto suo e ti consegna un codice, un link o un file.
join-make-link = Crea un link per la classe
site-class-needs-computer = Per seguire la classe mentre lavora, avvia il tutor su un computer, così:
join-scan =
    { $square ->
        [yes] Inquadra il quadrato, oppure vai su
       *[no] Da questo computer, vai su
    }
join-code = e scrivi il codice della classe
join-only-here = Per ora può entrare solo questo computer.
join-other-hosts = Non funziona? Questo computer risponde anche a { $hosts }.
join-count = Presenti: { $count } su { $size }

## A pupil in class

pupil-ok = Sono io
pupil-hello = Ciao, { $name }!
pupil-not-me = Non sono io
pupil-unnamed = Alunno { $number }
pupil-unsaved = Il tuo lavoro non è ancora arrivato all’insegnante: vai a dirglielo. Intanto noi riproviamo. { $cause }

## The class summary

class-skills = Che cosa ripassare
class-skills-count = { $count } su { $tried }
class-mistakes = Errori da rivedere
class-mistakes-count =
    { $count ->
        [one] 1 alunno
       *[other] { $count } alunni
    }
class-nothing = Per ora niente.
class-more = Nel foglio di calcolo trovi il resto: { $count } in più.
class-pupils = Alunni: { $count }
class-counting = “Giuste / provate” conta i primi tentativi senza guida, fatti in classe o nei compiti arrivati come link o file. Un passo guidato conta solo tra i passi fatti.
class-here = Presente
from-class = In classe
from-file = Ha consegnato
where-match = In partita
where-position = Le carte dell’insegnante
column-from = Provenienza
column-seen = Ultima volta
column-where = Dove
column-steps = Passi fatti
column-right = Giuste / provate
column-unaided = Giuste senza aiuto
column-helped = Giuste con aiuto
column-wrong = Sbagliate al primo colpo
column-mastered = Sa fare
column-shaky = Da ripassare
column-mistakes = Dove inciampa ancora
class-kept = Conserva o cancella
class-kept-about = I risultati restano in questo file, anche a tutor spento.
class-kept-in-browser = Le tue classi restano in questo browser e non vengono inviate a nessuno. Un browser può cancellarle: ogni tanto salva una copia di ogni classe.
class-csv-name = classe.csv
class-erase = Cancella tutti i risultati
class-erase-sure = Vuoi cancellare tutti i risultati, i voti e i tavoli di { $name }? I nomi restano nell’elenco. Non si può tornare indietro.
erase-pupil = Cancella { $name }
erase-pupil-sure = Vuoi cancellare { $name } e i suoi risultati da questa classe? Non si può tornare indietro.

## Homework files

drop-title = I file degli alunni
drop-about = Un alunno può consegnare i compiti, oppure tutti i suoi progressi da “{ progress }”.
drop-here = Trascina qui i loro file, o tocca per sceglierli
drop-new = Alunni aggiunti: { $count }.
drop-newer = Alunni aggiornati: { $count }.
drop-repeated = Già consegnati, e contati una volta sola: { $count }.
drop-skipped = Ho saltato “{ $name }”. { $cause }
drop-unread = È una cartella, oppure è troppo grande per essere un file dei progressi.
drop-too-many = Sono più di { $limit } file in una volta. Prova con meno.

## The results file

results-failed = Il file dei risultati “{ $name }” non si può usare ({ $cause }).
results-foreign = “{ $name }” non è un file dei risultati di questo tutor, quindi resta com’è. Scegline un altro con --results.
results-newer = Il file dei risultati “{ $name }” viene da un tutor più recente (formato { $version }), quindi resta com’è.
results-full = Una classe può avere { $limit } alunni, e questa è piena. Aggiungi un’altra classe.
results-browser-damaged = I risultati salvati in questo browser sono danneggiati, quindi li lascio come sono. Aggiungi i file in un altro browser.
device-full = Da questo dispositivo sono già stati aggiunti { $limit } nomi. Chiedi all’insegnante di aggiungere il tuo.

## In the terminal

serve-class-ready = La classe è pronta. Premi Ctrl-C per fermarla.
serve-pupils =
    { $square ->
        [yes] Gli alunni inquadrano il quadrato, oppure aprono questo indirizzo:
       *[no] Gli alunni aprono questo indirizzo:
    }
serve-teacher = Il tuo indirizzo, su questo computer. Tienilo segreto: apre il riepilogo della classe.
serve-results = I risultati sono conservati in { $path }
serve-not-shared = Può entrare solo questo computer. Aggiungi --share per far entrare altri dispositivi.
serve-no-network = Questo computer non è in nessuna rete, quindi può entrare solo lui. Collegati a un Wi-Fi o accendi un hotspot (non serve internet) e riavvia.
serve-other-hosts = Se gli alunni non riescono a collegarsi, riavvia con --host e uno di questi: { $hosts }
serve-work-lost =
    L’ultimo lavoro di { $count ->
        [one] un alunno
       *[other] { $count } alunni
    } non è stato salvato nei risultati. È ancora sui loro dispositivi, e si può consegnare. { $cause }

## Starting and ending a class

class-start = Avvia una classe
class-start-about = Gli alunni, o la tua famiglia, entrano dal proprio telefono su questo Wi-Fi.
class-open = Fai entrare altri dispositivi
class-start-sure = Vuoi aprire il tutor a questa rete?
class-start-means = Chi è su questo Wi-Fi e ha il codice della classe potrà usare il tutor e vedere i nomi dell’elenco, finché non chiudi la classe. Non potrà vedere i tuoi file né i risultati.
class-start-firewall = Se il computer ti chiede il permesso, rispondi di sì.
class-start-yes = Sì, avvia la classe
class-start-no = Non ora
class-no-network = Questo computer non è in nessuna rete, quindi nessun telefono potrebbe entrare. Collegati a un Wi-Fi o accendi un hotspot, e riprova. Non serve internet.
class-cannot-listen = Il tutor non è riuscito ad aprirsi alla rete ({ $cause }). Fermalo e riavvialo con un’altra --port.
class-end = Chiudi la classe
class-end-sure = Vuoi chiudere la classe? Le pagine degli alunni si chiudono e il codice non vale più. I risultati restano.
class-end-yes = Sì, chiudila
class-end-no = No, continuiamo

## Changing a row

row-edit = Modifica la riga di { $name }
row-new-name = Nuovo nome
row-rename = Rinomina
row-no-name = Prima scrivi il nuovo nome.
row-merge = Unisci a un’altra riga
row-pick-other = Quale altra riga è sempre { $name }?
row-this-one = Questa
row-merge-sure = Vuoi aggiungere il lavoro di { $other } a quello di { $name }, in una riga sola? Non si può tornare indietro.
row-merge-yes = Sì, uniscile
row-cancel = Annulla
results-row-gone = Quella riga non c’è più.
class-unsaved =
    L’ultimo lavoro di { $count ->
        [one] un alunno
       *[other] { $count } alunni
    } aspetta ancora di essere salvato: non spegnere il tutor. { $cause }

## Voting

vote-title = Domanda alla classe
vote-choose = Guarda lo schermo grande e tocca la tua risposta.
vote-counted = Hai scelto la { $letter }. Puoi ancora cambiare idea.
vote-right = Sì, è la { $letter }. Ottimo!
vote-answer = È la { $letter }. Sullo schermo grande vedi perché.
vote-closed = Il voto è chiuso. Guarda lo schermo grande.
vote-too-late = La domanda si era appena chiusa, quindi questo tocco non conta.

## At the door

door-loading = Mescolo le carte…
door-needs-script = Il tutor ha bisogno di JavaScript.
door-too-large = Era troppo da mandare in una volta, quindi non è stato fatto niente.
door-welcome = Ciao! Qual è il codice della classe?
door-wrong-code = Questo non è il codice di oggi
door-type = Scrivi il codice che mostra l’insegnante.
door-come-in = Entra
door-cookies = Il codice è giusto ma torni qui? Questo browser deve accettare i cookie.
door-teacher = Questa pagina è per l’insegnante
door-teacher-how = Apri l’indirizzo dell’insegnante che il tutor ha scritto all’ultimo avvio.
door-full = Ci dispiace, la classe è al completo
door-full-how = Per ora i posti sono tutti occupati. Mettiti con un compagno, o dillo all’insegnante. Questa pagina riprova da sola.
door-ended = La lezione è finita
door-ended-how = Grazie di aver giocato! Puoi chiudere questa pagina.
door-tabs = Il tutor è aperto in troppe schede
door-tabs-how = Chiudine qualcuna, poi ricarica questa.
door-host = Il tutor non risponde a questo nome di host
door-host-how = Apri l’indirizzo che ha scritto all’avvio.
door-path = A questo indirizzo non c’è nessuna pagina
door-front = Vai alla prima pagina
door-failed = Qualcosa è andato storto
door-failed-how = Il motivo è scritto nella finestra del tutor. Ricarica la pagina per riprovare.
