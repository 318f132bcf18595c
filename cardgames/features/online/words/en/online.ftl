## The teacher's page

online-about = Make a link that opens the tutor at home or in a computer room, with nothing to install.
online-where = Where should pupils start?
online-game = Game
online-front = Front page
online-lesson = Lesson
online-any-lesson = They choose
online-own = Your own lessons
online-own-about = For Binder, put your lessons in a folder called my-lessons at the top of your copy on GitHub.
online-step = Step
online-paste = Or paste a link from the tutor
online-use = Use it
online-pasted = Pupils start at { $place }
online-link-rules = Rules, from your link: { $value }
online-link-lang = Language, from your link: { $value }
online-on-site = On the site
online-site-link = The link for pupils
online-site-about = It needs no account, and after one visit it works with no internet.
online-on-hub = On your school’s hub
online-hub-link = The link for pupils. Each signs in with their own name.
online-on-binder = On Binder
online-binder-about = Binder is a free public service. It needs a public copy of this tutor on GitHub: paste its address, or type owner/name.
online-repository = Your copy
online-make = Make the link
online-binder-link = The link for pupils
online-from = It starts { $name }.
online-from-branch = It starts { $name }, from the branch “{ $branch }”.
online-from-here = It starts the same copy that you are using now.
online-try-first = Open it once before the lesson: the first start is slow, and the tutor cannot tell whether that copy exists.
online-know = Before you hand it out
online-code = On Binder or a hub, each pupil gets a server of their own and can run any code in it.
online-idle = Binder stops after ten idle minutes. The page then offers a button that takes the pupil back to their place, with their progress.
online-results = Results from this link do not reach you. To see who has done what, use “{ teach-homework }” instead.
online-in-class = In this class

## What cannot be read

online-no-repository = Type where your copy is on GitHub, as owner/name.
online-not-github = “{ $typed }” is not on GitHub. Give an address at github.com, or just owner/name.
online-half-repository = “{ $typed }” is only half of it. Give the owner and the name, as owner/name.
online-bad-owner = “{ $typed }” cannot be an owner on GitHub. Those have up to 39 plain letters, digits and hyphens.
online-bad-name = “{ $typed }” cannot be a name on GitHub. Those have up to 100 plain letters, digits, dots, hyphens and underscores.
online-bad-branch = “{ $typed }” cannot be the name of a branch. Copy the address from GitHub again.
online-extra = What is “{ $typed }”? For a branch, write owner/name/tree/branch.
online-no-place = That link does not lead to a page of the tutor. Open the page you want, and copy its whole address.
