# Twenty-four model-written stories of Dunnage, on the Little Sulk River.
name: frontier
role: a newcomer with a living to make
corpus:
  path: corpora/frontier
seed: 11
k: 60
structure:
  stages: 3
  turns_per_stage: 15
  promotions: 3
