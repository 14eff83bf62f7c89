# A story-signal report. As it stands it reads a model-written debate about a bridge toll; add log=run.json for yours.
pipeline: signals
name: signals
log: corpora/signals/bridge-toll.json
lexicon: policy
