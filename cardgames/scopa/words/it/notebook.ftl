column-why = Perché
