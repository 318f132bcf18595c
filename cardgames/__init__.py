"""Learn Scopa and Scala Quaranta. Start with `cardgames.scopa` or `cardgames.scala40`."""
