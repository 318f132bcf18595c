# Each of these takes the place of Scopa's own message, which describes the Neapolitan cards.

rule-values = Count the coins, cups, swords or batons on a card. An ace is 1. Of the pictures, the jack, who looks like a woman and is called the donna, is 8. The grey horse is 9 and the crowned king 10.
first-pictures = Real cards have no numbers, so you count the coins, cups, swords or batons. The 1 is called the ace. The pictures are the jack, who looks like a woman, the grey horse and the crowned king.
look-at-picture = Look at the figure. Is it a woman, a rider or a king? The colour under its feet helps too.
look-at-pictures = Look under each figure’s feet: red is 8, yellow is 9 and green is 10.
read-ornament =
    { $ornament ->
        [tower] The castle is
        [dog] The dog is
        [house] The house is
        [ship] The ship is
        [palm] The palm tree is
        [ship-and-dog] The ship and the dog are
       *[house-and-palm] The house and the palm tree are
    } only decoration. This is { $card }, worth { $value }.
read-ace =
    { $suit ->
        [coins] The eagle on an empty ring
        [cups] The one big vase with a lid
        [swords] The one broad sword in a red sash
       *[batons] The one big leafy club
    } is { $card }, worth 1.
read-picture =
    { $value ->
        [8] The donna stands on red:
        [9] The grey horse stands on yellow:
       *[10] The crowned king stands on green:
    } this is { $card }, worth { $value }.
look-for-suit =
    { $suit ->
        [coins] Coins are round and yellow, with a star or a face in the middle.
        [cups] Cups are wide bowls on a green foot.
        [swords] Swords have a hilt and a pale blue blade.
       *[batons] Batons are stout wooden clubs, which Sicilians call mazze.
    } Look at what the figures hold, too.
mistake-eagle-is-two-title = Taking the ace of coins for a king
mistake-eagle-is-two = You took the crowned eagle for a king.
mistake-jack-is-king-title = Taking the donna for a queen
mistake-jack-is-king = You took the donna for a queen, but she is the lowest picture.
