homework-link-cut = Questo link dei compiti è incompleto. Copialo per intero, o chiedilo di nuovo all’insegnante.
homework-link-newer = Questi compiti sono stati preparati con una versione più recente del tutor.
homework-link-part = Questo link dei compiti è danneggiato in «{ $typed }». Chiedilo di nuovo all’insegnante.
homework-task-count = I compiti vanno da 1 a { $limit } attività.
