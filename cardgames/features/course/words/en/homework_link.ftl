## A homework's link

homework-link-cut = This homework link is cut short. Copy the whole of it, or ask your teacher for it again.
homework-link-newer = This homework was set with a newer tutor than this one.
homework-link-part = This homework link is damaged at “{ $typed }”. Ask your teacher for it again.

## Handing in

hand-in = Hand it in
hand-in-about = If your teacher asks for all your progress, save a file with your name in it and send it.
hand-in-name = Your name
hand-in-save = Save a file for my teacher
drop-other-kind = It is not a pupil’s work. Ask for the file that “{ hand-in }” saves.
drop-unsigned = It does not say whose it is. Rename the file after the pupil, and add it again.
store-signature = your name
