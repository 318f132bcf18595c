yes = Sì
no = No
puzzle-too-big = Questo problema ha più di { $limit } posizioni da esaminare. Usa meno carte che legano tra loro.

## Dealing by hand. $start is the seat counted from, and $who is the right answer.

# The owner comes before or after the side, so this holds both: "tua destra", "destra di Volpe".
whose =
    { YOU($start) ->
        [yes] tua { $side ->
            [left] sinistra
           *[right] destra
        }
       *[no] { $side ->
            [left] sinistra
           *[right] destra
        } di { $start }
    }
way-round =
    { $clockwise ->
        [yes] in senso orario
       *[no] in senso antiorario
    }
start-deals =
    { YOU($start) ->
        [yes] Il mazziere sei tu.
       *[no] Il mazziere è { $start }.
    }
imagine-the-seat =
    { YOU($start) ->
        [yes] Il tuo posto è in basso, e guardi il tavolo. Chi hai a sinistra, e chi a destra?
       *[no] Immagina di sederti al posto di { $start } e di guardare il tavolo. Chi hai a sinistra, e chi a destra?
    }
sits =
    { $where ->
        [same] Non può toccare a { TE($who) }.
        [across] Quel posto non è accanto a { TE($start) }.
        [left] { YOU($start) ->
            [yes] Quel posto è alla tua sinistra.
           *[no] Quel posto è alla sinistra di { $start }.
        }
       *[right] { YOU($start) ->
            [yes] Quel posto è alla tua destra.
           *[no] Quel posto è alla destra di { $start }.
        }
    }
cuts-ask = { start-deals } Chi taglia il mazzo? Tocca il suo posto.
cuts-because = Taglia chi siede alla { whose }, cioè { $who }.
leads-ask = { start-deals } Chi gioca per primo? Tocca il suo posto.
leads-because = Comincia chi siede alla { whose }, cioè { $who }, e poi si gira { way-round }.
deals-next-ask =
    L’ultima volta { YOU($start) ->
        [yes] hai dato le carte tu
       *[no] ha dato le carte { $start }
    }. Chi le dà adesso? Tocca il suo posto.
deals-next-because = Il mazzo passa a chi siede alla { whose }, cioè a { TE($who) }.
first-card-ask = { start-deals } A chi va la prima carta? Tocca il suo posto.
first-card-because = La prima carta va a chi siede alla { whose }, cioè a { TE($who) }.
next-card-ask = A chi va la prossima carta? Tocca il suo posto.
next-card-because =
    Le carte si danno { way-round }, quindi dopo { YOU($start) ->
        [yes] di te
       *[no] { $start }
    } tocca a { TE($who) }.
deal-goes-on =
    Si va avanti così finché tutti hanno { $each } carte{ $up ->
        [0] {""}
        [one] , poi se ne scopre una
       *[other] , poi se ne scoprono { $up }
    }.

dealer-is =
    { YOU($start) ->
        [yes] Dai tu le carte.
       *[no] { $start } dà le carte.
    }
paper-cuts-ask = { dealer-is } Chi taglia il mazzo?
paper-leads-ask = { dealer-is } Chi gioca per primo?
paper-deals-next-ask = Ultimo mazziere: { $start }. Chi dà le carte adesso?

## Italian at the table

phrase-heard = Volpe dice: «{ $italian }»
phrase-ask = Che cosa dice Volpe?
phrase-look = Guarda che cosa fa Volpe. Quale parola lo dice?
phrase-means = «{ $italian }» in inglese è “{ $english }”

## Plays to watch

watch-onward = Avanti
read-first = Ricorda questa regola. Ora arriva una domanda.
read-first-silence = {""}
