# What has to change, or cannot stay, when a line from a story is spoken to the player. Patterns ignore case.

# The player has no gender and no family, so these forms of address are left out. A name becomes the player's.
addresses: (?:(?:my|me|you) )?(?:(?:dear|good|poor|little|young|old|fine|own|dearest) )*(?:sirs?|suh|sah|sor|sorr|madam|madame|ma'am|mum|marm|miss|missy|missus|mister|boys?|girls?|girlie|lads?|lass|laddie|man|men|woman|lady|ladies|gentlemen|gents|fellows?|fellers?|chap|son|sonny|daughter|child|children|mother|father|mamma|mama|papa|ma|pa|mom|dad|daddy|brother|sister|sis|uncle|aunt|auntie|aunty|wife|husband|grandmother|grandfather|doctor|doc|captain|cap|colonel|major|judge|officer|inspector|sergeant|sheriff|professor|master|mistress|boss|lord|majesty|your (?:majesty|honou?r|highness|grace)|sahib|señor|senor|señorita|monsieur|mademoiselle|kid|stranger|youngster|sons|lads|king|queen|prince|princess|waiter|driver|cook|nurse|m'lord|milady|governor|guv'nor)
endearments: (?:my )?(?:dear|dearie|darling|dearest|honey|sweetheart|love|pet)

# What a form of address says of where the listener stands, which decides the event's stage.
deference: \b(?:sir|madam|ma'am|boss|master|captain|your honou?r|my lord|mr|mrs)\b
condescension: \b(?:boy|lad|son|sonny|kid|child|girl|youngster|young|stranger)\b

rewrites:
  '\bbe my (?:wife|husband)\b': marry me
  '\bthe only (?:woman|girl|man)\b': the only one
  '\b(you(?:''re| are| look| seem| talk| act)(?: like| not)?) an? (?:man|woman|girl|fellow) (who|that)\b': \1 someone \2
  '\b(you(?:''re| are) (?:just |not )?the (?:very )?)(?:man|woman|girl|boy|fellow)\b': \1one
  '\ba (?:man|woman|girl|boy|fellow) (like you|of your)\b': someone \1

# A line that still gives the player a gender, or a family, is left out.
genders_player: >-
  \b(?:you(?:'re| are| were| was|'ll be|'d be|'ve been| have been| look| seem)?|yourself)(?: \w+)? (?:an? |the |no |my )(?:[\w-]+,? ){0,4}(?:man|woman|girl|boy|lady|gentleman|fellow|lad|wife|husband|son|daughter|mother|father|brother|sister|knight|king|queen|prince|princess|bride|widow|hero|heroine)\b|\bmake an? (?:\w+ )?(?:wife|husband|father|mother)\b|\bson of an?\b|\byou (?:[\w-]+,? ){1,3}(?:man|woman|girl|boy|fellow|lad|child)[,.!?]|\byour (?:mother|father)\b|\byour (?:own |poor |little |dear )?(?:wife|husband|son|daughter|boy|girl|children|baby|beard|whiskers)\b|\byour (?:\w+ )?(?:dress|gown|frock|bonnet)\b|\byou (?:men|women|girls|boys|fellows|fellers|two|people|gentlemen|ladies|folks)\b|\b(?:like|be) a (?:good )?(?:man|lady|gentleman|boy|girl)\b

speaker_is:
  m: >-
    \bmy (?:own |poor |dear )?(?:wife|beard|missus)\b|\bI(?:'m| am| was| ain't)(?: \w+)? (?:an? |the |no |your )(?:[\w-]+ ){0,3}(?:man|gentleman|boy|fellow|father|husband|bachelor)\b|\b(?:man|fellow) like me\b|\b(?:we|us) (?:\w+ )?(?:men|boys|fellows)\b
  f: >-
    \bmy (?:own |poor |dear |late )?(?:husband|dress|skirt|bonnet)\b|\bI(?:'m| am| was| ain't)(?: \w+)? (?:an? |the |no |your )(?:[\w-]+ ){0,3}(?:woman|lady|girl|mother|wife|widow)\b|\b(?:woman|girl) like me\b|\b(?:we|us) (?:\w+ )?(?:women|girls|ladies)\b

# What makes a line harder to follow alone, and what its clarity is multiplied by, in hundredths.
blemishes:
  '^(?:and|but|so|then|because|or|nor|yes|no|besides|anyway|however|that|which|for|as for)\b': 80
  '^(?:he|she|they|his|her|their)\b': 60
  '\b(?:he|she|him|her|his)\b': 42
  '\b(?:they|them|their)\b|''em\b': 80
  '\b(?:that|those|such an?) (?!i\b|you\b|we\b|is\b|was\b|will\b|the\b|it\b)\w': 90
  '\b(?:too|also|either|instead|though|then|after all|the other|the same)[.!?]': 80
  '\b(?:it|that|this|one|there)(?: \w+)?\?': 80
  '\b(?:ye|thee|thou|thy)\b': 75
  '\b(?:yez|yer|youse|you''se|dat|dis|dey|dem|wid|vat|vill)\b': 50
  '^(?!(?:what|how)\b).*\b(?:i|you|we) (?:do|did|don''t|didn''t|will|won''t|can|can''t|would|could)[.!?]': 65
  '(?:something (?:\w+ ){0,3}to tell you|bad news|confession to make)[^.!?]*[.!?]$': 35
  '[$£][\d,]{5,}|\b(?:thousand|million)s?\b': 75
  '^(?:(?!\b(?:the|an?|my|your|our|some|this|that) \w).)*\w it\b(?!''| (?:is|was|will|would|isn''t|ain''t)\b)': 72
  '\w (?:this|that|these|those|one)(?:[,.!?;]| (?:to|for|in|on|now|here|down|up|over|out|at|and|with)\b)': 78
  '[/*\[\]|]|[A-Za-z]\d': 40
  '(?:\.\.\.|…)$': 40
  '—|--': 85
  '(?-i:\b[A-Z]{3})': 70
  '\b(?:likewise|(?:do|think|expect|suppose|hope|guess|believe) so|do the same|change your mind|I meant|in that case)\b': 50
  '\bwho are you\b': 60
  '\w{12}': 85
  '(?:[,;].*){4}': 75
  '\b(?:you|your) (?:\w+ ){0,2}(?:say|said|mean|meant|speak of|spoke of)\b|\b(?:again|yesterday|as I (?:said|say))\b': 85
  '(?:—.*){2}|\. ?\. ?\.|…|^—': 65
  '[“”"‘(]| ''[A-Za-z][^'']*[,.!?]''': 70
  '^(?!(?:now|well|oh|come|say|look|listen|here|why|please|first|sorry|thanks|really|remember)\b)\w+, ': 90

# Openers that answer something the player never heard. They are cut where a sentence remains.
openers: (?:(?:yes|no|and|but|so|then|well,? then|all right|very well|of course|certainly|sure|anyway|anyhow|besides|however|nay|thanks|you bet)[,.;!—]+ *|(?:and|but|then) )+

# Words that are capitalised in mid-sentence without being anybody's name.
not_names: [I, I'm, I'll, I've, I'd, O, God, Lord, Heaven, Heavens, Providence, Christmas, Easter, Thanksgiving, Christian, Bible, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January, February, March, April, May, June, July, August, September, October, November, December, English, French, German, American, Spanish, Italian, Latin, Greek, Roman, Russian, Irish, Scotch, Scottish, Welsh, British, Dutch, Swiss, Persian, East, West, North, South]

# No line with one of these reaches a pack. Some have innocent senses; a lost line costs less than a missed slur.
slurs: \b(?:nigg\w*|niggah?s?|negro(?:es)?|negress\w*|nagurs?|naygurs?|coons?|dark(?:y|ey|ie)s?|darkies|pickaninn\w+|sambos?|mulatt\w+|quadroons?|octoroons?|blackamoors?|kaffirs?|wogs?|golliwogs?|jigaboos?|colou?red (?:man|men|woman|women|boy|girl|folks?|people|person|gentleman)|chinks?|chinam[ae]n|chinee|coolies?|japs?|gooks?|celestials|orientals?|pakis?|ragheads?|towelheads?|injuns?|injins?|redskins?|squaws?|savages|papooses?|half-?breeds?|half-?castes?|greasers?|dago(?:e?s)?|wops?|guineas? (?:peddler|fruit)|ginn(?:y|ies)|spics?|spicks?|wetbacks?|beaners?|kikes?|sheen(?:y|ey|ies)|yids?|hebes?|jew(?:s|ed|ess|man|boy)?|g[yi]ps(?:y|ies)|gyp(?:ped)?|micks?|paddies|polacks?|bohunks?|hunkies|krauts?|huns?|heathens?|papists?|white trash|(?:mighty|real|damn|that's) white of|white m[ae]n|fag(?:got)?s?|dykes?|poof(?:ter)?s?|trann(?:y|ies)|retard(?:s|ed)?|spastics?|cripples?|midgets?|mongoloids?|whores?|sluts?|bitch(?:es)?|cunts?)\b
