# What a generation model is told when it helps to write a pack. Give no example of an answer.
directions: |-
  The material is a moment in a game: what a character says to the player, and lettered answers that the player might give, each with what comes of it. For each answer, list under `rises` what it plainly increases and under `falls` what it plainly decreases. Most answers move two things, one for the better and one for the worse. Leave out whatever is doubtful.

  {paths}
paths:
  money: the player's money and goods
  debt: what the player owes
  standing: the player's name among people at large
  craft: the player's skill at their work
  wits: the player's shrewdness in dealing with people
  trust: how far the speaker likes and trusts the player
  respect: how far the speaker looks up to the player
options: |-
  The material is a moment in a game: what a character says to the player, in one or more versions, and lettered answers that the player might give.
  In `senseless`, give the letters of the answers that make no sense as a response to what is said. An unwise or unkind answer still makes sense.
  In `missing`, write at most two answers that a player would plainly want and that the list lacks. Leave it empty if there are none. Each must suit every version of what is said, and must gain the player something at some cost.
  - `text`: one sentence of at most 14 words in the imperative, telling the player what to do.
  - `outcome`: one or two dry, concrete sentences in the present tense, at most 30 words, that tell the player, as "you", what comes of it: both the gain and the cost.
  Use no numbers, no quotation marks, and no name that is not in the material. Do not say whether the player is a man or a woman.
smooth: >-
  The material is one speech from a story. A game will show it alone, said to the player. In `speech`, give it again
  with as few changes as will make it clear to someone who has not read the story: cut what refers to things unseen,
  and mend what is broken off. Keep the speaker's voice, dialect and meaning. Add no name, number or fact. If it is
  clear already, give it unchanged.
