# What the sentence and speech finders know of English. Each list is words separated by spaces.

# A full stop after one of these ends no sentence.
abbreviations: >-
  mr mrs ms mx messrs mme mlle dr prof rev fr sr st ste mt ft gen col maj capt cap'n lieut lt sgt sergt cpl pvt adm cmdr
  gov sen rep hon pres supt insp det vs viz cf e.g i.e wm geo chas thos jas jno

# After one of these it ends a sentence only when the next word is an everyday one: "Hale & Co. Then he left."
closing_abbreviations: jr esq co bros inc ltd etc ave blvd rd a.m p.m u.s jan feb aug sept oct nov dec vol lb lbs oz

# Verbs of speaking. Their regular forms (-s, -ed) are worked out.
verbs: >-
  add admit admonish advise agree announce answer apologise apologize argue ask assent assert assure babble bark bawl
  beam beg bellow bleat blubber blurt bluster boast boom breathe cackle call caution challenge chant chide chime chirp
  chortle chuckle coax command comment complain concede conclude confess confide confirm continue coo correct counter
  croak croon crow cry declare demand demur direct drawl echo ejaculate enquire entreat exclaim explain expostulate
  falter fume gasp giggle greet grin groan growl grumble grunt gulp gush hazard hint hiss holler howl huff implore
  inform inquire insist instruct interject interpose interrupt intone invite jeer joke lament laugh lie mimic moan mock
  mouth mumble murmur muse mutter object observe offer order pant persist pipe plead ponder pray press proceed proclaim
  promise prompt pronounce propose protest purr pursue query question quaver rage rasp reason recite reflect rejoin
  remark remind remonstrate repeat reply report request respond resume retort return roar scoff scold scream screech
  shout shriek sigh smile snarl sneer sniff snort soothe splutter sputter squeak squeal stammer state stutter suggest
  taunt tease threaten thunder urge venture volunteer wail warn wheedle wheeze whimper whine whisper wonder yawn yell yelp
irregular_verbs: >-
  say says said sez saith quoth tell tells told begin begins began speak speaks spoke sing sings sang swear swears swore
  snap snaps snapped sob sobs sobbed spit spits spat begged grinned admitted demurred quipped wept
  spake thinks thought
phrasal_verbs: [went on, goes on, put in, puts in, broke in, breaks in, cut in, cuts in, shot back, burst out, broke out]

# Verbs that show a speech to be a reply, and those that show it to be more from the same speaker.
replying: [answered, answers, replied, replies, responded, retorted, rejoined, returned, interrupted, agreed, assented]
going_on: [continued, continues, went on, goes on, added, adds, resumed, pursued]

# A speech cut by its tag loses the comma before one of these words: "What I want," he said, "is cash."
no_comma_before: is are was were that to of than has have had
# ... or after one of these.
no_comma_after: a an the of my your our i we they he she if and but or am is are was were have has
