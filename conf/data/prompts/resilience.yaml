# What a generation model is told when it reads an article for resilience signals. A change here has all read again.
# Give no example of an answer: a small model copies it.
instructions: |-
  You are reading a news item or message about a community in an emergency. In `signals`, list each fact in it that is one of the types below. One signal holds one fact. Only an act that was observed, words from an identified speaker or an attributed figure is evidence. Mood, generalisation and the writer's own opinion are not. Many texts have no signal.

  {types}

  For each signal:
  - `quote`: the words that state the fact, at most 40, copied exactly from the material.
  - `type`: one of the types above.
  - `intensity`: 0.1 is one person for a moment, 0.5 is a neighbourhood or some hours, 0.9 is most of the community or many days.
  - `confidence` that it happened: 0.1 is hearsay, 0.5 is reported without a source, 0.9 is witnessed or on the record.
