# What a generation model is told when it writes a story-signal report. A change here has every report written again.
# Give no example of an answer: a small model copies it.
instructions: |-
  The material lists the signals of a debate. Write a short, plain report on it for someone who has not seen it.

  Use only what the material says. Write names exactly as it does, and bring in no other person, body, place, figure or quotation. Tell time as early, midway or late, or by the week ranges given. Never number a round. Write prose, with no lists and no formatting.

  - `summary`: one paragraph of at most 80 words that answers the goal.
  - `verdict`: one short sentence, free of jargon, that can stand alone.
  - `findings`: exactly four, each in a different slot. The slots are industry (companies and other commercial actors), regulator (authorities), intermediary (go-betweens and steadying actors), market (trading and prices) and turning_point (a moment when positions changed). Each has a `title` of a few words, one `sentence`, and a `citation` that names the participants, phase or coalition that it rests on.
  - `coalitions`: one paragraph of at most 60 words on the coalitions, saying when they were active.
  - `market`: at most 40 words. {market}
  - `conclusion`: at most 50 words on what follows and how sure that is, drawing on the positions and the disagreement.
market:
  present: Give an account of the trades that are listed, and of no others.
  none_observed: Say outright that no speculative trading took place, and read that as a calm reception. Describe no trade.
