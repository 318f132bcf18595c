## The first page

site-name = Scopa & Scala Quaranta
site-short-name = Scopa & Scala
site-about = Learn two Italian card games by playing, with a referee and a score pad for the real table.
site-downloading = Fetching the tutor. You can choose already.
site-starting = Shuffling the cards…
site-waiting = The internet has dropped. We will carry on as soon as it is back.
site-broken = The tutor could not start.
site-try-again = Try again
site-too-old = This browser cannot run the tutor: it is too old, or WebAssembly is turned off. Try an up-to-date Safari, Chrome or Firefox.
site-needs-script = The tutor needs JavaScript. Turn it on, and load this page again.
site-noted = Your page will open as soon as the tutor is ready.
site-tap-kept = One moment: the rest of the tutor is still on its way. Your tap will count.
site-newer = A new version of the tutor has arrived.
site-newer-now = Open it now
site-newer-later = Next time

## This device

device-title = On this device
device-offline-yes = The tutor is saved here, so it opens with no internet.
device-offline-soon = Saving the tutor here…
device-offline-no = The tutor is not saved here, so it needs the internet to open.
device-lasting = This browser has agreed to keep your work, unless you clear its data.
device-not-lasting = This browser may erase your work. Safari does after a week without a visit. To be safe, save a file on “{ progress }”.
device-install = For an icon of its own, choose “Add to Home Screen” in the browser’s menu or under Share. On an iPhone or iPad it starts afresh there, so bring your progress with that file.
site-licences = Licences

## What needs a computer

site-how-to-install = That takes a computer with Python and a copy of the tutor. Its README says how to start it.

## In the terminal

site-building = Building the site. This takes about a minute.
site-built = The site is in { $folder }. Copy that folder to any web host. To try it here:
site-no-node = Node.js was not found, so the site will start about three times more slowly, and your own lessons were not tried in it.
site-no-npm = The site needs Pyodide, which comes from npm. Install Node.js 20 or newer, which has npm. Or run “npm pack { $package }” on another computer, and give its file with --pyodide.
site-npm-failed = npm could not fetch { $package } ({ $cause }). Check the internet, or give its file with --pyodide.
site-pyodide-unreadable = Pyodide cannot be read from { $path } ({ $cause }). Give the file that “npm pack { $package }” makes, or its folder.
site-pyodide-wrong = { $path } is not { $package }: { $name } is missing or has another checksum.
site-trial-failed = The site was not written, because it failed when it was tried: { $cause }
site-folder-taken = { $folder } holds a “{ $name }” that is not from a site of this tutor, so nothing was written. Choose another folder.
serve-already-running = The tutor is already running, in another window. This is its address:
serve-other-port = Port { $usual } is in use, by another program or by a tutor with other settings, so this tutor is on port { $port }. A browser keeps your work for each port, so it may look empty here. Nothing is lost: close the other one and start the tutor again.
