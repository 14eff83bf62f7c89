# Wording for the frame of a pack. Slots are listed in docs/writing.md.

# Plural, then the other spellings that count towards it.
currencies:
  - [dollars, dollar, $]
  - [pounds, shillings, shilling, guineas, sovereigns, quid, £]
  - [rupees, rupee, annas]
  - [francs, franc, sous]
  - [roubles, rouble, rubles, kopecks]
  - [pesos, peso]
  - [euros, euro, €]
  - [credits]
  - [crowns]
  - [florins, florin, guilders]
  - [thalers, thaler, talers]
  - [ducats, ducat]
  - [yen]
  - [lire]
  - [gold pieces, pieces of gold, gold coins]

# Words that mark a place as too small or too wide to be the setting.
addresses: [street, avenue, road, lane, square, park, station, hill, river, creek, sea, ocean, hotel, house, hall, bridge, broadway, europe, asia, africa, states, earth, heaven]

# Who a speech tag may name without naming an occupation.
nobodies: [man, woman, girl, boy, lady, gentleman, other, stranger, voice, child, fellow, latter, former, young, old, little, first, second, third, one, visitor, guest, friend, wife, husband, mother, father, son, daughter, brother, sister, companion, youth, lad, kid, person]

roles:
  authority: {formal: true, about: "Gives the orders, and decides who rises. Forgets nothing."}
  peer: {about: "Took to you on your first day, and is generally in some sort of trouble."}
  rival: {formal: true, about: "Wants what you want, and was here first."}
  creditor: {formal: true, about: "Knows what everyone in {town} owes, and most of what they are hiding."}
  admirer: {about: "Keeps turning up wherever you happen to be."}
  junior: {about: "Newer here than you are, and watching to see how it is done."}
  rogue: {about: "Has never been caught at anything, and has tried most things."}
  elder: {formal: true, about: "Has seen a good many like you come and go."}

# Roles that can also speak a role's lines, in a cast large enough to have them.
understudies: {rival: rogue, creditor: elder}
# Who speaks for a role that a small cast lacks.
stand_ins: {creditor: authority, elder: authority, admirer: peer, junior: peer, rogue: rival}

opening: >-
  You are {player}, {role}. You come to {setting} with a few {currency} and no name to speak of, and start at the very bottom as {first_rank}.
  People have risen from there to {last_rank}. Rather more have left owing money.

# For a game of more than three stages, spread from first to last.
stage_names: [Arrival, Finding Your Feet, Small Change, Hard Lessons, A Foothold, Lean Times, The Long Middle, Rising, Old Scores, Within Reach, High Stakes, The Reckoning]

intros:
  first: Nobody here knows you yet. {boss} is waiting to see what you are good for, and {rival} has already decided.
  middle:
    - They know your name at {haunt} now. Living costs more than it did, and people have begun to want things from you.
    - The new has worn off you. What you did when you first came is starting to come back.
    - You have been here long enough to have friends, and to have disappointed some of them.
  last: Everyone in {town} has an opinion of you by now. If you mean to be {last_rank}, it has to be soon.

endings:
  top: They say at {haunt} that they always knew you would make {last_rank}. Even {rival} says so. This morning somebody new turned up with a few {currency} and no name to speak of, and asked for you.
  got_by: You never made {last_rank}, but you have a place in {town} and a seat at {haunt}. On some evenings that seems like plenty.
  ruin: The debts are called in all at once, as debts are. You leave {setting} early, by the back way, with less than you brought. Only {peer} is up to see you go.

# How a later event recalls the choice that brought it. {intro} is the speaker's name and title.
recalls:
  favour: ["{intro} has not forgotten that you {deed}, and finds you {at}", "You {deed}, and {intro} has been thinking about it since"]
  grudge: ["{intro} has not forgiven you since you {deed}", "You {deed}, and now {intro} has found you {at}"]
  owing: ["You {deed}, and {intro} considers that you are in {his} debt", "{intro} remembers very well that you {deed}"]
  guilt: ["{intro} has got wind of how you {deed}", "It has come to the ears of {intro} that you {deed}"]
  love: ["{intro} has thought of little else since you {deed}"]

# Put before an option that a very long pack has to use again.
variations: [This time, After a moment, On reflection, For once, Without hesitating, All things considered]
