house-title-of = { $game } da noi
house-pitch = Ogni famiglia gioca a modo suo. Rispondi a qualche domanda, e lezioni, partite e arbitro seguiranno le tue regole.
house-find = Trova le nostre regole di { $game }
house-yours = Le tue regole
house-not-kept = Ancora senza nome, e non salvate
house-in-use = In uso
house-nearest = Quali somigliano di più alle vostre?
house-nearest-about = Se non lo sai, scegli le prime. Poi bastano { $count } domande per farle tue.

## Asking

house-back = Indietro
house-skip = Lascia questa risposta com’è
house-question-of = Domanda { $number } di { $count }
house-answers = Risposte
house-next = Prossima domanda
house-see = Finisci e guarda le nostre regole
house-other = Oppure un altro numero
house-number-between = Scrivi un numero intero da { $low } a { $high }.
house-refused = Non va d’accordo con un’altra tua risposta. { $cause } Non è cambiato niente.
house-comes-along = Con la tua ultima risposta cambia anche un’altra cosa. { $changes }

## The result

house-name = Un nome, per salvare queste regole
house-name-hint = Regole della nonna
house-play = Usa subito queste regole
house-keep = Salva con questo nome
house-delete = Elimina
house-link = Un link per la famiglia
house-compared = Rispetto alle regole classiche
house-same = Sono proprio le regole classiche.
house-standard-says = Regole classiche: { $rule }
house-change = Cambia una risposta
house-more = Altre { $count } domande
house-fewer = Meno domande
house-now-playing =
    Ora lezioni, partite e arbitro seguono “{ $name }”.{ $kept ->
        [yes] {" "}Queste regole sono salvate in questo browser.
       *[no] {""}
    }
house-now-kept = Hai salvato “{ $name }” in questo browser.
house-no = No, lascia stare
house-replace-sure = Hai già salvato { $names }, con lo stesso nome o le stesse regole. Vuoi mettere queste al loro posto?
house-replace-yes = Sì, sostituisci
house-delete-sure = Vuoi eliminare “{ $name }” da questo browser?
house-delete-yes = Sì, elimina
house-deleted = Hai eliminato “{ $name }”. Se è stato uno sbaglio, salva di nuovo prima di lasciare questa pagina.

## When things go wrong

house-bad-link = Questo link alle regole di casa non si può leggere. { $cause }
house-erase = Cancellale
house-erase-sure = Vuoi cancellare per sempre tutte le regole di casa salvate in questo browser?
house-erase-yes = Sì, cancellale
store-houses = le regole di casa con un nome
