skill-best-discard = Che cosa scartare?
skill-reading = Leggere chi gioca dopo
skill-shedding = Tenere o scaricare?
skill-when-to-open = Quando aprire

just-as-good = Va altrettanto bene scartare { $cards }.
next-best-waits = Gli altri scarti ne lasciano al massimo { $count }.
next-best-risks = Ogni altra carta serve ad almeno { $count } coppie.
next-best-saves =
    { $count ->
        [0] Se rompi la coppia, nessuna pescata ti salva.
       *[other] Con gli altri scarti sono al massimo { $count }.
    }
another-does-better = C’è uno scarto migliore.
row-held = La tua mano

## Which discard

ask-best-discard = Tocca lo scarto che ti lascia più carte buone da pescare per fare un gioco.
row-gone = Già nel pozzo
look-at-pairs =
    Trova le tue coppie. Quali carte aspetta ognuna{ $gone ->
        [yes] , e quante sono già uscite
       *[no] {""}
    }?
maxim-best-discard = Ogni carta ha una gemella. Due di fila aspettano quattro carte, come due dello stesso valore. Un incastro ne aspetta due.
waits-for = Senza { SHORT($card) } aspetti { SHORT($cards) }. Con le gemelle, ne restano { $count } da pescare.

## Reading the next player

ask-not-held = Volpe ha aperto, e cala subito ogni gioco. Quale coppia non può avere in mano?
row-thrown = Volpe ha appena scartato
a-pair = { SHORT($pair) }
look-with-discard = Metti lo scarto di Volpe accanto a ogni coppia. Le tre carte fanno un gioco?
maxim-reading = Quello che Volpe raccoglie ti dice che cosa attacca. Quello che scarta ti dice quali coppie non ha.
would-have-laid = { SHORT($pair) } fanno un gioco con { SHORT($card) }. Con quella coppia, Volpe l’avrebbe calato.
might-hold = { SHORT($pair) } aspettano { SHORT($cards) }, non { SHORT($card) }. Volpe può benissimo averle.
ask-safe-discard = Volpe cala subito ogni gioco. Tocca lo scarto che è meno probabile le serva.
row-fox-laid = Volpe ha raccolto { SHORT($card) } e calato
row-pile = Il pozzo, dove poi ha scartato { SHORT($card) }
look-at-foxes-turn = Che cosa attacca alla sua scala? Per le altre carte, quali coppie servono a Volpe? Può averle?
fits-what-fox-laid = { SHORT($card) } attacca a { SHORT($meld) }: a Volpe serve di sicuro.
twin-is-safe = Volpe ha appena scartato la gemella di { SHORT($card) }, quindi non ha coppie che la aspettano.
pairs-to-fear =
    { $rank ->
        [yes] Volpe ha scartato { SHORT($thrown) }: un tris è difficile.{" "}
       *[no] {""}
    }Tra le carte che Volpe può avere, { $count } coppie fanno un gioco con { SHORT($card) }.

## Hold or shed

ask-hold-or-shed = Sei a { $total } su { $limit }. Volpe chiude dopo il tuo prossimo turno. Che scarti per non sballare?
row-nothing-attaches = La tua mano. Hai aperto, e in tavola non si attacca più niente.
look-at-room = Puoi pagare al massimo { $room }. Ora scarti, poi peschi e scarti ancora. Che cosa ti resta?
maxim-pair = Scarica le carte alte, se basta per non sballare. Se non basta, tieni la coppia: ti salva solo un gioco.
sheds-the-pair = Così rompi la coppia alta.
holds-the-pair = Così tieni { SHORT($pair) }.
draws-that-save =
    Puoi pagare al massimo { $room }, e { $count ->
        [0] non ci arrivi con nessuna pescata
       *[other] ci arrivi con { $count } pescate su { $of }
    }.
ask-joker-now =
    Scarterai { SHORT($card) }. Metti che { $time ->
        [yes] tu abbia di sicuro un altro turno
       *[no] Volpe chiuda subito dopo
    }. Che fai del jolly?
row-on-the-table = In tavola. Hai già aperto.
choice-hold-joker = Lo tengo
choice-attach-joker = Lo attacco subito
look-at-time = Quanto costa il jolly, se ti resta in mano? E che cosa può fare al prossimo turno?
maxim-joker = Tieni il jolly finché hai tempo, e attaccalo prima che qualcuno chiuda.
joker-closes = Se lo tieni, { $count } carte fanno un gioco con il jolly e una tra { SHORT($cards) }, e chiudi. Se non arrivano, puoi sempre attaccarlo.
joker-is-caught = Con il jolly in mano paghi { $held }. Se lo attacchi subito paghi solo { $shed }.

## When to open

ask-open-or-wait = Sei a { $total } su { $limit }, e Volpe ha una carta. Come rischi meno di sballare al suo turno?
row-unopened = Non hai aperto. Niente attacca ai giochi di Volpe.
choice-open-now = Apro
choice-wait = Aspetto
choice-cannot-open = Non posso aprire
look-at-what-stays = Somma i tuoi giochi. Poi somma le altre carte, tranne quella che scarteresti.
maxim-opening = Chi non apre paga 100, quindi apri. Aspetta solo se con le carte rimaste sballeresti lo stesso.
too-few-to-open = I tuoi giochi fanno solo { $points }, e ne servono 40.
opening-saves = Apri e scarta la carta più cara: ti resta { $left }. Arrivi a { $after }, sotto { $limit }. Aspettare può costarti 100.
opening-only-helps-fox = Anche se apri ti resta { $left }. Arrivi a { $after } e sballi lo stesso. E sui tuoi giochi Volpe chiuderebbe con { SHORT($cards) }.
