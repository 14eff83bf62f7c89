# What the stance matcher and the keyword counter know of English.

# Never keywords. Words of under four letters never are either, so none is listed.
function_words: [
  about, above, across, after, afterwards, again, ahead, albeit, almost, alone, along, alongside, already, also,
  although, always, amid, amidst, among, amongst, another, anybody, anyhow, anyone, anything, anyway, anywhere,
  around, away, because, been, before, behind, being, below, beneath, beside, besides, between, beyond, both,
  cannot, could, despite, does, doing, done, down, during, each, either, else, enough, even, ever, every, everybody,
  everyone, everything, everywhere, except, from, further, have, having, hence, here, hers, herself, himself,
  however, indeed, inside, instead, into, itself, just, least, less, lest, like, many, maybe, meanwhile, merely,
  might, mine, more, moreover, most, much, must, myself, near, need, needs, neither, never, nevertheless, nobody,
  none, nothing, once, only, onto, other, others, otherwise, ought, ours, ourselves, outside, over, perhaps, quite,
  rather, really, same, several, shall, should, since, some, somebody, somehow, someone, something, sometimes,
  somewhat, somewhere, still, such, than, that, thee, their, theirs, them, themselves, then, there, thereby,
  therefore, these, they, this, those, thou, though, through, throughout, thus, till, together, toward, towards,
  under, unless, unlike, until, unto, upon, versus, very, well, were, what, whatever, when, whenever, where,
  whereas, wherever, whether, which, whichever, while, whilst, whoever, whom, whose, will, with, within, without,
  would, your, yours, yourself, yourselves
]

# These, and any word ending in n't, negate a stance word up to three words later in the same clause.
negators: [
  not, "no", never, cannot, neither, nor, nobody, none, hardly, dont, doesnt, didnt, wont, isnt
]

# Straight after a negator, these undo it: "not only support", "no doubt".
false_negations: [
  only, just, merely, simply, doubt, wonder, question
]

# These end a clause, as punctuation does.
clause_words: [
  and, but, because, although, though, while, whereas, yet, so, unless, until, if
]

# Before a stance word, these negate it: "unwelcome", "disapprove".
negating_prefixes: [
  un, dis, mis
]

# Endings that any entry may take.
inflections: [
  s, es, ed, ing
]

# Endings that only entries of five letters or more may take, since "ban" has nothing to do with "banal".
derivations: [
  able, al, als, ance, ant, er, ers, ful, ion, ions, ition, ive, ly, ment, ments, ness, some
]
