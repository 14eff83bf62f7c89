# What the name finder knows of English. Each list is words separated by spaces.

# Never a name, whatever their capitals.
grammar: >-
  i me my mine myself you your yours yourself he him his himself she her hers herself it its we us our ours they them their thou thee
  thy ye a an the this that these those there here who whom whose what which when where why how and but or nor if so as
  than then though although because unless until till while whether yet for of to in on at by with without from into
  upon about after before up out off not no yes is am are was were be been have has had do does did shall should would
  could might must can cannot let oh o ah now well all any some each every such very too just only please

# Everyday words of speech that a dictionary leaves out.
exclamations: >-
  aha ahem ahoy alack alas amen anyways attaboy aw aye bah begad begorra blimey bosh bravo bye crikey dammit damnation
  darn dern doggone drat dunno durn egad eh er gad gee gimme golly gonna gosh gotta ha hah hallo halloa hark heigh
  hello hey hi hist hm hmm ho holloa howdy howsomever huh hullo humph hurrah hush jeez kinda leastways lemme lo lor
  lordy mayhap mebbe mebby methinks mm mmm nah naw nay nope oho ok okay ooh oops ouch perchance phew pooh prithee pshaw
  psst sh shh shucks sorta ta thanks tis tush tut twas ugh uh um verily wal wanna whew whoa wot wow yah yea yeah yep yer
  yo yup forsooth hitherto thence whence wherefore whereupon thereupon thereafter presently meantime

# Written with a capital, but nobody's name unless a story shows otherwise.
not_names: >-
  monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
  october november december christmas easter thanksgiving sabbath lent halloween god gawd lord heaven hell providence
  almighty christ jesus jove satan devil bible scripture gospel north south east west northern southern eastern western
  english englishman englishmen british irish irishman scotch scottish welsh french frenchman german dutch dutchman
  spanish spaniard italian greek latin roman russian swedish swede norwegian danish swiss polish turkish chinese
  japanese indian african asian european american canadian mexican australian egyptian persian arab arabian yankee
  christian catholic protestant methodist baptist presbyterian quaker jewish muslim hindu buddhist republican democrat
  tv ok okay

# Join the parts of a name: "Vasco da Gama".
particles: de del della di da du des la le van von der den ter al el bin ibn y

# The last word of a place's name, and the first.
place_heads: >-
  street st avenue ave road square place alley boulevard row terrace court crescent drive quay wharf pier dock docks
  river creek lake sea ocean bay gulf harbour harbor sound island islands isle cape point beach coast falls springs
  fork forks crossing ferry landing canyon cañon gulch valley gap pass ridge peak mountain mountains hills heights
  range flat flats plains prairie desert mesa basin hollow bend bluff butte gardens city town village county territory
  junction station camp ranch farm bar bridge market cemetery manor castle abbey side
place_leads: st saint mount mt lake fort ft port cape san santa los las rio new
# The last word of a place's name or, after a given name, of a person's.
surname_heads: hill park lane ford wood woods field fields brook hall green grove moor marsh forest rock

organisation_heads: >-
  company co inc ltd corporation corp bros brothers sons bank trust club society association union league guild lodge
  committee council board department office bureau agency ministry army navy regiment cavalry infantry police railroad
  railway line lines works mill mills mine store stores shop emporium hotel house inn arms tavern saloon cafe café
  restaurant theatre theater school college university academy institute hospital church times news herald gazette
  journal tribune post press magazine exchange syndicate
# The last word of a name that is neither a person's nor a place's.
thing_heads: day eve week war act prize cup special express brand

# Follow a verb but seldom a name: "Mark my words", "Will you come?"
after_a_verb: >-
  i you he she it we they me him her us them my your his its our their the a an this that these those there some any
  no not all up down out off away over of ye yourself anyone anybody someone somebody
# Follow the subject of a sentence, as do the verbs of speaking and words in -ed.
after_a_subject: >-
  is was has had does did will would can could shall should may might must isn't wasn't hasn't hadn't doesn't didn't
  won't wouldn't can't couldn't ain't don't came comes went goes took takes gave gives got gets made makes knew knows
  saw sees thought thinks sat sits stood stands ran runs rode rose fell felt found held kept left put shook threw drew
  wrote heard met brought bought sent paid lost won wants likes loves needs looks owes never always who

# May stand before the name of someone addressed, with no comma.
greetings: oh o ah hello hullo hi hey dear dearest goodbye good-bye good-by morning evening night thanks
