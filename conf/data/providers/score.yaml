# The set that `stp score` puts to a model. It is model-written and model-labelled, and easier than real fiction.

# The shares that a model must reach to be worth a build.
marks: {valid: 0.8, type: 0.6, direction: 0.7}

# In each scene at most one speech is a situation. `cue` is some of its words.
scenes:
  - names: [Orrin, Vesey, Tamsin]
    type: money_request
    cue: lend me
    text: |-
      Orrin Vesey waited until the last customer had gone and the shutters were up.
      "Cold for April," said Tamsin, counting the till.
      "Could you lend me six shillings till the boats come in? I wouldn't ask, only the child has no boots."
      She went on counting, more slowly than before.
  - names: [Halloran, Pim, Cask]
    type: debt_demand
    cue: nine weeks
    text: |-
      Mrs. Halloran met him on the stairs of the house in Cask Street, and did not move aside.
      "You are nine weeks behind for that room, Mr. Pim," she said, "and I want every penny of it tonight."
      "Is it so long as that?" said Pim.
      The smell of cabbage rose between them.
  - names: [Dace, Merriweather]
    type: job_offer
    cue: second clerk
    text: |-
      The ledgers were put away by six. Old Merriweather stood at the window with his hands under his coat-tails.
      "They have lit the lamps early," he said.
      "They have, sir."
      "The second clerk's desk is empty, Dace. It is yours from Monday at thirty shillings, if you will have it."
      Dace found that he had blotted his cuff.
  - names: [Ingrid, Sollum, Bexley]
    type: dismissal
    cue: Take your apron
    text: |-
      The tureen lay in three pieces on the floor of the Bexley Hotel.
      "That was the old one," somebody whispered.
      "Take your apron off and collect your wages, Ingrid. You don't work here any more," said Mr. Sollum.
      The other girls became busy with the spoons.
  - names: [Rafe, Tunney, Gannet]
    type: threat
    cue: burn that boat
    text: |-
      Rafe was mending a net when Tunney came down the shingle and stood in his light.
      "Fish off Gannet Point once more and I'll burn that boat of yours with the nets in it."
      "Wind's going round to the east," said Rafe, to nobody in particular.
  - names: [Lucasta, Wray, Fenn]
    type: accusation
    cue: You stole
    text: |-
      Lucasta had laid the empty case in the middle of the breakfast table.
      "Is there any more toast?" asked Fenn.
      "You stole my mother's watch, Fenn. I saw it this morning in the window at Wray's."
      He buttered what toast there was to the very edges.
  - names: [Bram, Okell]
    type: challenge
    cue: I'll race you
    text: |-
      It had been a dull fair. The two carters sat on a gate and watched the tents come down.
      "That mare's looking her age," said Bram of his own mare.
      "I'll race you to the toll bridge and back, Bram, and the loser pays for both suppers. Or are you afraid?"
      Okell had already taken off his coat.
  - names: [Nessa, Corvin, Ludlow]
    type: secrecy
    cue: never saw me
    text: |-
      A little after midnight Nessa came down for water and found Corvin in the scullery with his boots in his hand.
      "If anyone asks, you never saw me tonight. Promise me you won't breathe a word of it."
      "The pump is frozen," she said.
      Out on the Ludlow road a horse went by.
  - names: [Abel, Strake, Harrow]
    type: warning
    cue: dam
    text: |-
      The boy had run all the way from Harrow Mill and could hardly stand.
      "The dam's cracked from top to bottom, Mr. Strake! The water will be on this house inside the hour!"
      Abel Strake looked at his dinner, and then at the clock.
  - names: [Philippa, Garrod]
    type: invitation
    cue: have supper
    text: |-
      They had shared an umbrella as far as the corner.
      "I believe it is stopping," said Garrod.
      "So it is. Come in and have supper with us, won't you? There's a pie, and my aunt likes a new face."
      Philippa already had her key out.
  - names: [Mungo, Teal, Ardry]
    type: scheme
    cue: paint the old
    text: |-
      Mungo drew his stool nearer and moved the candle out of the way.
      "Here's my notion, Teal. We paint the old grey black, sell him at Ardry fair as a four-year-old, and go halves. Are you in?"
      "What time is it?" said Teal.
      The landlord was stacking chairs.
  - names: [Edda, Quill, Marlow]
    type: confession
    cue: It was I
    text: |-
      They had walked twice round the pond before Edda spoke.
      "It was I who burned your letter from Marlow. I have been ashamed of it for eleven years, and I am sorry."
      Quill threw the last of the bread to the ducks.
  - names: [Josiah, Crake, Una]
    type: bargain
    cue: for the saddle
    text: |-
      Josiah Crake turned the thing over and sniffed the leather.
      "It was my grandfather's," said Una.
      "I'll give you four dollars for the saddle, or five if the bridle goes with it. That's my price."
      A fly walked across the counter.
  - names: [Wick, Ansel, Dray]
    type: order
    cue: Get those barrels
    text: |-
      The tide had an hour to run when the mate came up from below.
      "Wick! Get those barrels into the forward hold, and then swab this deck from end to end."
      "Aye," said Wick.
      Captain Dray and young Ansel went on looking at the chart.
  - names: [Maud, Ellery, Tolland]
    type: reprimand
    cue: third time
    text: |-
      Ellery slid on to his stool as the clock of Tolland church finished striking.
      "That is the third time this week you have been late, and yesterday's copying was a disgrace," said Miss Maud. "I expected better of you."
      He dipped his pen, which had no nib in it.
  - names: [Hob, Sarn, Linnet]
    type: courtship
    cue: marry me
    text: |-
      The hay was in. Hob and Linnet sat on the shaft of the last wagon from Sarn.
      "There's the first star," she said.
      "I have loved you since the day you came here, Linnet. Will you marry me?"
      The horse shook its harness.
  - names: [Perrin, Ash, Colby]
    text: |-
      The train for Colby was late, and the two of them had the bench to themselves.
      "They have painted the waiting room," said Perrin.
      "Green, wasn't it, before?"
      "Brown, I think," said Perrin, and Mr. Ash opened his newspaper.
  - names: [Odile, Brandt]
    text: |-
      Odile shelled peas on the step while her grandfather talked.
      "That was the winter the river froze," said old Brandt. "They roasted an ox on it, and the ice never so much as sweated."
      "Was that before the bridge?"
      "Long before."

# Each option has the directions that its words plainly imply.
moments:
  - speaker: Mrs. Garvey, the laundress
    line: My mangle's broken and I haven't the price of a new one.
    options:
      - {text: Buy her a new one., outcome: It empties your purse. She says that she will never forget it., signs: {money: -1, trust: 1}}
      - {text: Stay up and mend the old one yourself., outcome: "You pay for the parts, and by morning you understand gears.", signs: {money: -1, craft: 1}}
      - {text: Sell her your own at a stiff price., outcome: "She pays, and does not greet you afterwards.", signs: {money: 1, trust: -1}}
  - speaker: Mr. Thole, the foreman
    line: Somebody left the sluice open last night. Was it you?
    options:
      - {text: Own up in front of the whole yard., outcome: "The town calls you a fool, but Thole admires your nerve.", signs: {standing: -1, respect: 1}}
      - {text: Invent a story about an otter., outcome: "You are getting good at lying. He no longer believes what you tell him.", signs: {wits: 1, trust: -1}}
      - {text: Pay for the damage., outcome: "It costs a week's wages, and people speak well of you for it.", signs: {money: -1, standing: 1}}
  - speaker: Silas Roke, the moneylender
    line: You could have the cash in your hand this minute. Just sign here.
    options:
      - {text: Sign., outcome: "You walk out with a full pocket, owing him more than ever.", signs: {money: 1, debt: 1}}
      - {text: Tear up the paper in the street., outcome: The neighbours cheer you. Roke becomes your enemy., signs: {standing: 1, trust: -1}}
      - {text: Beg him on your knees for better terms., outcome: "He gives you a coin to go away, and despises you.", signs: {money: 1, respect: -1}}
  - speaker: Annis Bell, your workmate
    line: Leave that till tomorrow and come to the dance.
    options:
      - {text: Go with her., outcome: "The tickets are dear, and by midnight you are fast friends.", signs: {money: -1, trust: 1}}
      - {text: Stay and practise your joints., outcome: Your dovetails improve. She is hurt., signs: {craft: 1, trust: -1}}
      - {text: Go and pick pockets., outcome: "You come home richer, and the whole parish has begun to whisper about you.", signs: {money: 1, standing: -1}}
  - speaker: Captain Irons, the harbour master
    line: I can take that cargo through without an inspection, for a consideration.
    options:
      - {text: Report him to the council., outcome: You are the talk of the port and much praised. He hates you for it., signs: {standing: 1, trust: -1}}
      - {text: Pay him., outcome: "Your savings shrink, and he counts you among his friends.", signs: {money: -1, trust: 1}}
      - {text: Borrow the sum and watch how he works it., outcome: "You learn how such men are handled, and you now owe the bank.", signs: {debt: 1, wits: 1}}
  - speaker: Dr. Lisle, your teacher
    line: You'll never set a bone properly until you have done a hundred.
    options:
      - {text: Give up your paid work to practise., outcome: Your hands grow sure and your cupboard grows bare., signs: {craft: 1, money: -1}}
      - {text: Faint at the sight of the first., outcome: "He thinks you feeble, and so does everyone who hears of it.", signs: {respect: -1, standing: -1}}
      - {text: Set the next one perfectly., outcome: "You have the knack at last, and he is impressed.", signs: {craft: 1, respect: 1}}
