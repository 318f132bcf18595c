column-points = Punti
column-why = Perché
