## Settings

settings = Impostazioni
close = Chiudi
home = Pagina iniziale
rules-of = Regole di { $game }
share-page = Condividi questa lezione
setting-lang = Lingua
lang-en = English
lang-it = Italiano
setting-names = Nomi delle carte nei testi inglesi
names-usual = Inglesi
names-italian = Italiani
setting-badges = Numeri sulle carte da Scopa
badges-on = Mostra
badges-off = Nascondi
setting-deck = Carte per la Scopa
which-deck = Che carte usano?
deck-italian = Napoletane
deck-french = Francesi
setting-sound = Suoni e vibrazione
sound-on = Sì
sound-off = No
setting-colours = Colori dei semi francesi
colours-two = Due
colours-four = Quattro
setting-theme = Chiaro o scuro
theme-auto = Automatico
theme-light = Chiaro
theme-dark = Scuro

## When things go wrong

lost = Il tutor non risponde più. Potrai riprendere da dov’eri.
lost-notebook = Il notebook non risponde. Forse è occupato. Se si è fermato, esegui di nuovo le sue celle.
reconnect = Torna dov’ero
cannot-save = Questo browser non permette al tutor di salvare. Puoi imparare lo stesso, ma quando esci perderai i tuoi progressi.
failure = Qualcosa è andato storto nel tutor, e non è colpa tua. ({ $cause })
rules-twice = Le regole di { $game } sono indicate due volte. Ne basta una.
copied = Copiato.
copy-by-hand = Il link è selezionato. Copialo da qui.
file-too-large = Questo file è troppo grande per essere un nostro salvataggio. Non è cambiato niente.
storage-full = La memoria di questo browser è piena: quello che hai appena fatto non è salvato. In “{ progress }” vedi quali partite, segnapunti o classi puoi eliminare.
store-history = i tuoi progressi
store-each-answer = il dettaglio delle singole risposte
store-old-weeks = i totali delle settimane più lontane
store-settings = le tue impostazioni
store-unfinished = i lavori lasciati a metà
store-too-long = Non è stato salvato, perché è troppo grande. Per { $what } il limite è di { $limit } caratteri.
store-unknown = Contiene qualcosa che solo un tutor più recente conosce.
backup-save = Salva una copia di sicurezza
backup-added = La copia di sicurezza è stata aperta. Ha aggiornato { $what }.
backup-nothing-new = Questo browser aveva già tutto quello che c’è nella copia di sicurezza.
part-not-brought = Una parte non è stata aggiunta. { $cause }
stored-what =
    { $what ->
        [settings] Questo salvataggio delle impostazioni
        [match] Questo salvataggio della partita
        [link] Questo link
        [backup] Questo file di sicurezza
        [work] Un lavoro lasciato a metà
       *[progress] Questo salvataggio dei progressi
    }
stored-too-large = { stored-what } non si può leggere: il limite è di { $limit } caratteri.
stored-damaged = { stored-what } non si può leggere: è danneggiato o incompleto.
stored-foreign = { stored-what } non si può leggere: non l’ha fatto questo tutor.
stored-newer = { stored-what } viene da un tutor più recente (formato { $version }), e questo non lo sa leggere.
stored-kept = { $cause } Resta com’è, e niente verrà salvato al suo posto finché non lo cancelli dalla pagina dei progressi.
game-lacks-page = Per { $game } questa pagina non c’è.
link-rules = { $rules } per { $game }
link-setting = { $setting }: { $value }
link-settings = { $settings }, da questo link.
link-keep = Tieni così
link-drop = Usa le mie
progress-blocked = Non è stato aggiunto nulla, perché i progressi salvati in questo browser non si possono leggere. Cancellali nella pagina dei progressi, poi riprova.
