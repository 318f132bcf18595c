# Each of these takes the place of Scopa's own message, which describes the Neapolitan cards.

rule-values = Count the coins, cups, swords or batons on a card. An ace is 1. Each picture shows its figure twice, from the waist up: the jack in a hat is 8, the rider with half a horse 9 and the crowned king 10.
first-pictures = Real cards have no numbers, so you count the coins, cups, swords or batons. The 1 is called the ace. The jack in a hat, the horse and the crowned king are the pictures, and each has two heads.
look-at-picture = Look at the top half. Is there a hat, a horse’s head or a crown?
look-at-pictures = Look at the top half of each. Is there a hat, a horse’s head or a crown?
read-ornament =
    { $ornament ->
        [arms] The coat of arms in the middle is
        [garland] The garland is
        [plant] The tall plant is
       *[ribbon] The ribbon is
    } only decoration. This is { $card }, worth { $value }.
read-ace =
    { $suit ->
        [coins] The crowned eagle
        [cups] The one tall vase with a lid
        [swords] The one curved sword, held by a cherub,
       *[batons] The one big club, held by a hand,
    } is { $card }, worth 1.
read-picture =
    { $value ->
        [8] A hat, but no horse and no crown:
        [9] Half a horse is still a horse:
       *[10] A crown and a white beard:
    } this is { $card }, worth { $value }.
look-for-suit =
    { $suit ->
        [coins] Coins are round and yellow, with a flower or a face in the middle.
        [cups] Cups are goblets on a stem.
        [swords] Swords have a hilt and a blue blade.
       *[batons] Batons are knotty wooden clubs.
    } Look at what the figures hold, too.
look-at-napola = Find the ace of coins, the crowned eagle. Which coins are in the same pile?
mistake-eagle-is-two-title = Taking an ace for a picture
mistake-eagle-is-two = You took an ace for one of the pictures, but those have two heads.
