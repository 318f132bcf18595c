homework-link-cut = This homework link is cut short. Copy the whole of it, or ask your teacher for it again.
homework-link-newer = This homework was set with a newer tutor than this one.
homework-link-part = This homework link is damaged at “{ $typed }”. Ask your teacher for it again.
homework-task-count = A homework has from 1 to { $limit } tasks.
