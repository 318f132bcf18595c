line-total = Totale
column-why = Perché
