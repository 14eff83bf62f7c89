# A resilience report. As it stands it scores the signals of a model-written flood; add evidence=mine.csv for yours.
pipeline: resilience
name: resilience
evidence: corpora/resilience
