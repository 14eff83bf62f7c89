# What a resilience recipe starts from.
defaults:
  - _self_
  - taxonomy: resilience
  - generate: builtin

name: resilience
evidence: corpora/resilience # articles, signals already extracted or both: a file or a folder, as JSON Lines or CSV
dates: detect # how to read 03/04/2026: day_first or month_first. `detect` stops if no other date settles it
