waiting-for-python = In attesa di Python. Le carte compariranno quando le celle in esecuzione avranno finito.
