# Stance words for dialogue between characters: against the listener, or on their side. Model-written, fitted to no
# corpus. An entry also matches its inflected forms.
opposed: [
  accuse, against, ashamed, beware, betray, blame, blast you, cheat, clear out, confound, coward, crook, curse,
  damn, defy, deny, despise, disgrace, enemy, fool, forbid, fraud, get out, go away, grudge, hands off, hate,
  how dare, hush up, idiot, insult, jail, keep away, keep out, kill, liar, mind your own, nonsense, object to,
  oppose, or else, outrage, protest, punish, quarrel, rascal, refuse, reject, resent, revenge, rob, rubbish, ruin,
  scoundrel, shame, shoot, shut up, sneak, steal, stole, stolen, swindle, thief, thieves, threat, threaten, traitor,
  trespass, villain, warn, wicked, worthless, wretch
]
supports: [
  accept, admire, agree, apologise, apologize, approve, believe in, believe you, bless, comfort, congratulate,
  count on, darling, dear, defend, delighted, faithful, forgive, friend, generous, glad, good for you, grateful,
  help you, honest, honor, honour, kindness, love, loyal, obliged, partner, praise, promise, protect, proud of,
  rely on, respect, stand by, support, thank, trust, welcome, well done, with pleasure, you are right, you're right
]
