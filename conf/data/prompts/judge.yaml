# What a generation model is told when it judges a cluster, for the gate g4. Give no example of an answer.
instructions: >-
  The material is a numbered list of passages from different stories. Find the one situation that the most of them
  share: the same thing wanted, offered or done by one person to another. A shared setting, trade, word or mood is not
  a situation. In `situation`, name it in a few words. In `members`, give the numbers of the passages that show it, and
  of no others. If no two passages share a situation, leave `members` empty.
