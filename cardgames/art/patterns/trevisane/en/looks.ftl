# Each of these takes the place of Scopa's own message, which describes the Neapolitan cards.

rule-values = The cards from the ace to the 7 have a small number in two corners. Each picture shows its figure twice, from the waist up: the jack in a hat is 8, the rider with half a horse 9 and the crowned king 10.
first-pictures = Up to 7, a card has a small number in its corner. The 1 is called the ace. The jack in a hat, the horse and the crowned king are the pictures, and each has two heads.
look-at-signs = Look for the small number in the corner.
look-at-each-sign = Look for the small number in each card’s corner.
look-at-picture = Look at the top half. Is there a hat, a horse’s head or a crown?
look-at-pictures = Look at the top half of each. Is there a hat, a horse’s head or a crown?
read-signs = Count them, or read the corner: this is { $card }, worth { $value }.
read-ornament =
    { $ornament ->
        [shield] The shield in the middle is
       *[flower] The flower in the middle is
    } only decoration. This is { $card }, worth { $value }.
read-ace =
    Only the aces carry a motto. { $suit ->
        [coins] The one big coin with a face
        [cups] The one big cup with a lid
        [swords] The one sword through a crown
       *[batons] The one striped staff
    } is { $card }, worth 1.
read-picture =
    { $value ->
        [8] A hat, but no horse and no crown:
        [9] Half a horse is still a horse:
       *[10] A crown and a beard:
    } this is { $card }, worth { $value }.
look-for-suit =
    { $suit ->
        [coins] Coins are round, half blue and half yellow.
        [cups] Cups are tall and have lids.
        [swords] Swords have a point, and most curve into an oval.
       *[batons] Batons are straight staves with a knob at each end, crossed in an X.
    } Look at what the figures hold, too.
other-suit =
    That one is { $card }, so it is not one of the { suit-name }.{ $suit ->
        [swords] {" "}Swords have a point, and batons have knobs.
        [batons] {" "}Batons have knobs, and swords have a point.
       *[other] {""}
    }
look-at-napola = Find the ace of coins, the big coin with a motto. Which coins are in the same pile?
mistake-eagle-is-two-title = Taking an ace for a picture
mistake-eagle-is-two = You took an ace for one of the pictures, but those have two heads.
