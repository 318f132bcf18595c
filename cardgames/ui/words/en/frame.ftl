## Settings

settings = Settings
close = Close
home = Front page
rules-of = Rules for { $game }
share-page = Share this lesson
setting-lang = Language
lang-en = English
lang-it = Italiano
setting-names = Names of the cards
names-usual = English
names-italian = Italian
setting-badges = Numbers on Scopa cards
badges-on = Show
badges-off = Hide
setting-deck = Deck for Scopa
which-deck = Which cards do they use?
deck-italian = Neapolitan
deck-french = French
setting-sound = Sound and vibration
sound-on = On
sound-off = Off
setting-colours = Colours of French suits
colours-two = Two
colours-four = Four
setting-theme = Light or dark
theme-auto = Automatic
theme-light = Light
theme-dark = Dark

## When things go wrong

lost = The tutor has stopped answering. Your place is kept.
lost-notebook = The notebook is not answering. It may be busy. If it has stopped, run its cells again.
reconnect = Go back to my place
cannot-save = This browser will not let the tutor save. You can still learn, but your progress will be gone when you leave.
failure = Something went wrong in the tutor, and it is not your fault. ({ $cause })
rules-twice = Two sets of rules were given for { $game }. Give just one.
copied = Copied.
copy-by-hand = The link is selected. Copy it from here.
file-too-large = That file is far too large to be one of ours, so nothing has changed.
storage-full = This browser’s storage is full, so what you just did is not saved. In “{ progress }” you can find and delete old matches, earlier score pads or classes.
store-history = your progress
store-each-answer = the record of each single answer
store-old-weeks = the totals of weeks long ago
store-settings = your settings
store-unfinished = unfinished work
store-too-long = This was not saved, because it is too large. The limit for { $what } is { $limit } characters.
store-unknown = It holds something that only a newer tutor knows.
backup-save = Save a backup file
backup-added = The backup is open. It added to { $what }.
backup-nothing-new = This browser already had everything in that backup.
part-not-brought = One part could not be added. { $cause }
stored-what =
    { $what ->
        [settings] These saved settings
        [match] This saved match
        [link] This link
        [backup] This backup file
        [work] Some unfinished work that was saved
       *[progress] This saved progress
    }
stored-too-large = { stored-what } cannot be read: the limit is { $limit } characters.
stored-damaged = { stored-what } cannot be read: something is damaged or cut short.
stored-foreign = { stored-what } cannot be read: that is not something this tutor made.
stored-newer = { stored-what } came from a newer tutor (format { $version }), so this one cannot read it.
stored-kept = { $cause } It is left as it is, and nothing is saved over it until you erase it on the progress page.
game-lacks-page = { $game } does not have that page.
link-rules = { $rules } for { $game }
link-setting = { $setting }: { $value }
link-settings = { $settings }, from this link.
link-keep = Keep them
link-drop = Use mine
progress-blocked = Nothing was added, because the progress saved in this browser cannot be read. Erase it on the progress page, then try again.
