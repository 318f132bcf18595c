store-class = i risultati delle classi
