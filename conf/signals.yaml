# What a story-signal recipe starts from.
defaults:
  - _self_
  - lexicon: policy
  - generate: builtin

name: signals
log: corpora/signals/bridge-toll.json # a SimSwarm result, a chat log (JSON or a table) or MiroFish JSON Lines
graph: "" # a graph that gives the participants' roles, if the log has none
goal: "" # the question that the report answers; empty takes the log's own
forecast_days: null # the days that the log spans; null takes the log's own, or else 30
