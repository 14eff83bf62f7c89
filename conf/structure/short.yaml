# A game of ten minutes, for a corpus of about a dozen stories.
stages: 2
turns_per_stage: 10
promotions: 2
characters: 4
