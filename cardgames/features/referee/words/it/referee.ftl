## L’elenco delle domande

referee-questions = Tutte le domande
referee-house = Le regole di casa
referee-pad = Segnapunti
referee-side = Squadra{"\u00a0"}{ $letter }

## Indicare le carte

referee-deck = Carte tra cui scegliere
referee-tap-below = Tocca le carte qui sotto. Per toglierne una, toccala qui.
referee-tap-one = Tocca la carta qui sotto.
referee-remove = Togli: { $card }
referee-entered = { $label }: { $cards }.
referee-full = Qui non ci stanno altre carte.
referee-group = Gioco { $number }
referee-new-group = Altro gioco
referee-back = Indietro
referee-next = Avanti
referee-ask = Chiedi
referee-changed = Hai cambiato le carte. Quando sono pronte, chiedi di nuovo.
referee-type = Scrivi
referee-tap = Tocca le carte
referee-type-them = Scrivi le carte
referee-type-like = A parole o in breve, per esempio “{ $long }” o “{ $short }”.
referee-type-ranks = Qui i semi non contano: basta “7 5 re”.
referee-type-courts = “Figura” vale per fante, donna o re, e compare come uno dei tre.
referee-type-best = Per la migliore di ogni seme basta “7 7 6 asso”.
referee-type-groups = Separa i giochi con /.
referee-boxes-lost = Quello che hai scritto non è arrivato intero. Riprova.
referee-needs-cards = In “{ $label }” serve almeno una carta.
referee-too-many =
    In “{ $label }” { $most ->
        [one] ci sta una sola carta
       *[other] ci stanno al massimo { $most } carte
    }, non { $count }.
referee-one-group = “{ $label }” è un solo gruppo di carte, non { $count }.
present-so-far = Finora: { $count }.

## La risposta

referee-as-read = Le carte come le ho lette
referee-change = Cambia: { $label }
referee-add = Aggiungi: { $label }
referee-not-given = Aggiungi
referee-elsewhere = In altre case va diversamente
referee-everywhere = Nessuna regola di casa che conosco cambia questa risposta.
referee-usually = Con le solite regole di casa la risposta è la stessa.
referee-other-games = In altri giochi con queste carte
referee-if-house = Se a casa tua { $conditions }:
referee-if-house-as = Se a casa tua { $conditions } ({ $presets }):
referee-under = { $presets }:
referee-more-houses = Altre { $count }
referee-rule =
    { $count ->
        [one] La regola
       *[other] Le regole
    }
referee-share = Condividi questa risposta
referee-again = Altre carte
referee-another = Un’altra domanda

## Link che non si possono leggere

referee-bad-link = Questo link all’arbitro non si può leggere. { $cause }
referee-link-question = Non c’è nessuna domanda che si chiama “{ $typed }”.
referee-link-part = La parte “{ $typed }” è rovinata, ripetuta o non c’entra con questa domanda.
