# What a pack's recipe starts from. A recipe, and then the command line, may change any of it.
defaults:
  - _self_
  - corpus: default
  - embed: local
  - generate: builtin
  - taxonomy: situations
  - discover: typed
  - gate: default
  - spine: default
  - structure: default
  - writing: default
  - checks: default
  - search: default
  - playlog: default
  - retune: default

name: pack
role: a newcomer with a living to make
seed: 11 # another seed gives other clusters, wording and numbers, and repeats no model call
k: 60 # how many clusters the lines are sorted into
