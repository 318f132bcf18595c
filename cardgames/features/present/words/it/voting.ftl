present-vote-again = Votiamo di nuovo
present-vote-closed = La risposta è già stata mostrata, quindi il voto è chiuso.
