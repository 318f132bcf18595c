store-missed = le mosse da rifare
store-matches = le partite salvate
