# What a generation model is told when it reads a scene. A change here has every scene read again.
# Give no example of an answer: a small model copies it, and the copies look like a situation that recurs.
summary: >-
  You are reading one scene of a short story. In `summary`, say in one plain sentence of at most 30 words what happens
  between the people in it. Call them by what they are to each other. Use no names of people or places.
signals: |-
  In `signals`, list the speeches in which the speaker clearly does one of the things below to the listener. Small talk, story-telling and plain answers are not signals. Many scenes have none, and few have more than three. Give each speech once, with the type that would most press the listener to decide something.

  {types}

  For each signal:
  - `quote`: the spoken sentence or sentences that do it, at most 45 words, copied exactly from one speech. Leave out the narration.
  - `type`: one of the types above. Use a type that begins with reply_ only where no other fits.
  - `stands_alone`: true if a stranger who heard only the quote would know what is wanted of them, and would have something to decide. Names do not matter. False if it leans on the plot.
  - `intensity`: 0.1 is a passing remark, 0.5 is earnest, 0.9 is desperate or furious.
  - `confidence` that the type is right: 0.1 is a guess, 0.5 is likely, 0.9 is certain.
# What code puts for a name that the model leaves in a summary.
stand_ins: {person: someone, place: a place, organisation: a firm, other: something}
