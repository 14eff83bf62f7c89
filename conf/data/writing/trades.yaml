# Walks of life that a career can be set in. The one whose `cues` the corpus and the designer's role use most is
# chosen. In each list of alternatives, the word found in the most stories wins, and the first stands in where none is.
# A title ending in /m or /f fixes the character's gender. `general` fills whatever a trade leaves out.
general:
  cues: []
  community: [the town, the city, the village, the district, the neighbourhood]
  ladder: [[newcomer], [helper], [old hand], [right hand], [partner], [leading citizen]]
  cast:
    authority: [boss, master/m, mistress/f, chief, manager]
    peer: [neighbour, lodger, clerk, cook, driver]
    rival: [agent, dealer, clerk, lawyer]
    creditor: [landlady/f, landlord/m, shopkeeper, grocer, banker, innkeeper]
    admirer: [teacher, singer, artist, nurse, dressmaker/f, baker]
    junior: [apprentice, messenger, porter, servant]
    rogue: [gambler, pedlar, tramp, thief]
    elder: [doctor, judge, priest/m, widow/f, professor]
  places: [in the street, on the stairs, at the gate, in the yard, at the corner, in the kitchen, on the road, in the doorway, in the hall, in the garden, on the bridge]
  haunt: [the tavern, the inn, the bar, the pub, the club, the café, the saloon]
  chores: [the day's work, the heavy work, the odd jobs]
  craft: Handiwork
  wits: Wits
  standing: Standing
  upkeep: Board and lodging
  currency: coins
  stages: [A Stranger Here, A Familiar Face, A Name to Reckon With]
  names: period

ranch:
  cues: [ranch, cattle, corral, saddle, cowboy, puncher, herd, steer, bunkhouse, pony, prairie, range, sheriff, frontier, calf, calves, roundup, wagon, saloon, mule, creek, homestead, sagebrush, greenhorn]
  community: [the town, the outfit, the county]
  ladder: [[greenhorn, tenderfoot], [wrangler, herder], [cowhand, cowpuncher, cowboy], [top hand], [foreman, range boss], [rancher, cattleman]]
  cast:
    authority: [ranch boss, rancher, cattleman/m, superintendent]
    peer: [cook, freighter, teamster, blacksmith/m, stage driver]
    rival: [deputy, horse trader, gambler, cattle buyer]
    creditor: [storekeeper, banker, saloonkeeper]
    admirer: [schoolteacher, postmistress/f, printer, homesteader]
    junior: [stable hand, hostler, chore boy/m]
    rogue: [drifter, prospector, outlaw, rustler]
    elder: [doctor, judge, sheriff/m, preacher/m, widow/f]
  places: [at the corral, outside the store, on the porch, in the barn, on the trail, at the depot, by the creek, behind the bunkhouse, at the stable, by the wagon, on the boardwalk, at the ford, in the street]
  haunt: [the saloon, the hotel]
  chores: [mending fence, shoeing horses, patching harness, breaking colts]
  craft: Horsemanship
  wits: Horse sense
  standing: Good name
  upkeep: Board and feed
  currency: dollars
  stages: [Green, Broken In, Your Own Brand]

mine:
  cues: [miner, mining, shaft, ore, gulch, diggings, prospector, tunnel, nugget, colliery, lode, sluice, assay, pit, quartz, coal]
  community: [the camp, the town, the village]
  ladder: [[mucker], [miner], [driller], [shift boss], [foreman], [superintendent, mine owner]]
  cast:
    authority: [superintendent, mine owner, manager]
    peer: [miner, teamster, blacksmith/m, stage driver]
    rival: [gambler, assayer, surveyor, lawyer]
    creditor: [storekeeper, banker, landlord/m]
    junior: [water carrier, lamp tender]
    rogue: [prospector, claim jumper]
  places: [at the shaft, outside the store, on the trail, by your cabin, at the tunnel, by the river, on the road, at the claim]
  haunt: [the saloon, the hotel, the tavern]
  chores: [timbering, sorting ore, sharpening drills]
  craft: Rock sense
  wits: Shrewdness
  upkeep: Grub and candles
  stages: [Surface Work, Down the Shaft, Pay Dirt]

sea:
  cues: [deck, mast, sailor, crew, schooner, skipper, forecastle, aboard, harbour, harbor, anchor, voyage, seaman, wharf, galley, overboard, bosun, boatswain]
  community: [the ship, the port, the crew]
  ladder: [[ship's boy, deckhand], [ordinary seaman], [able seaman, seaman], [bosun, boatswain], [mate, first mate], [master, skipper]]
  cast:
    authority: [captain, skipper, master/m]
    peer: [cook, carpenter, sailmaker, engineer]
    rival: [second mate, quartermaster, pilot, gunner]
    creditor: [purser, chandler, steward, landlady/f]
    admirer: [passenger, surgeon, barmaid/f]
    junior: [cabin boy/m, apprentice, stowaway]
    rogue: [smuggler, beachcomber]
    elder: [night watchman/m, harbourmaster, doctor]
  places: [on deck, in the galley, at the rail, on the wharf, in the forecastle, by the wheel, on the quay, at the hatch, on the jetty, in the cabin, at the gangway]
  haunt: [the tavern, the pub, the inn, the bar]
  chores: [splicing rope, patching canvas, scraping paint]
  craft: Seamanship
  wits: Blarney
  upkeep: Slops and shore bills
  stages: [Outward Bound, Deep Water, Homeward]

office:
  cues: [salesman, salesmen, saleswoman, stenographer, customer, salary, employer, employee, typewriter, bookkeeper, advertising, manager, buyer, factory, email, sales, elevator, corporation, client]
  community: [the office, the firm, the company]
  ladder: [[office junior], [clerk], [sales agent], [department head], [manager], [partner]]
  cast:
    authority: [head of the firm, president, manager, director]
    peer: [bookkeeper, stenographer, secretary, shipping clerk]
    rival: [salesman/m, buyer, broker, agent]
    creditor: [cashier, banker, landlady/f, treasurer]
    admirer: [designer, typist, copywriter, milliner/f]
    junior: [office boy/m, messenger, intern, new clerk]
    rogue: [promoter, drummer/m]
  places: [at your desk, by the elevator, in the corridor, in the outer office, on the stairs, in the lobby, in the sample room, by the window, in the street, in the stockroom]
  haunt: [the restaurant, the hotel, the club, the café, the bar]
  chores: [the accounts, the order book, the correspondence]
  craft: Know-how
  wits: Salesmanship
  standing: Reputation
  upkeep: Rent and fares
  stages: [The Ground Floor, A Desk of Your Own, The Name on the Door]

city:
  cues: [avenue, sidewalk, pavement, cab, restaurant, landlady, policeman, waiter, tenement, lodging, tram, subway, city, apartment, shop, counter, park]
  community: [the neighborhood, the neighbourhood, the block, the street]
  ladder: [[errand runner], [shop hand], [clerk], [head clerk], [manager], [proprietor]]
  cast:
    authority: [proprietor, manager, boss]
    peer: [waiter/m, cab driver, bartender, waitress/f, barman/m]
    rival: [floorwalker, broker, salesman/m, reporter]
    creditor: [landlady/f, pawnbroker, grocer, landlord/m]
    admirer: [artist, stenographer, actress/f, shopgirl/f, cashier]
    junior: [messenger, newsboy/m, porter]
    rogue: [confidence man/m, burglar, tramp]
    elder: [policeman/m, doctor, judge, janitor]
  places: [at the corner, on the stairs, in the park, on the sidewalk, at the counter, on the stoop, in the hall, on the avenue, in the square, on the pavement, outside the shop]
  haunt: [the café, the saloon, the restaurant, the pub, the bar]
  chores: [taking stock, minding the counter, making up orders]
  craft: Trade
  wits: Street sense
  upkeep: Rent
  stages: [The Back Room, The Second Floor, A Good Address]

army:
  cues: [regiment, colonel, sergeant, barracks, subaltern, soldier, lieutenant, corporal, parade, troop, garrison, sentry, battalion, trench, rifle, platoon]
  community: [the regiment, the garrison, the company, the station]
  ladder: [[recruit], [private], [corporal], [sergeant], [lieutenant], [captain]]
  cast:
    authority: [colonel, major, commandant]
    peer: [trooper, cook, farrier, gunner]
    rival: [adjutant, subaltern, orderly]
    creditor: [quartermaster, paymaster, sutler, moneylender]
    admirer: [nurse, surgeon, interpreter]
    junior: [drummer, bugler, new recruit]
    elder: [chaplain/m, doctor]
  places: [on the parade ground, in the barracks, outside the mess, by the tents, at the gate, in the stables, on the verandah, on the road, in the guardroom]
  haunt: [the canteen, the mess, the club]
  chores: [drill, cleaning kit, the duty roster]
  craft: Soldiering
  wits: Tact
  upkeep: Mess bills
  stages: [The Awkward Squad, On Campaign, Mentioned in Dispatches]

detection:
  cues: [detective, inspector, police, crime, murder, clue, constable, client, criminal, evidence, suspect, witness, burglary, alibi, mystery, inquest]
  community: [the force, the division, the town]
  ladder: [[probationer], [constable, patrolman], [detective], [sergeant], [inspector], [chief inspector]]
  cast:
    authority: [superintendent, commissioner, chief]
    peer: [doctor, desk sergeant, cabman/m]
    rival: [private detective, reporter, lawyer]
    creditor: [landlady/f, pawnbroker, banker]
    admirer: [governess/f, typist, nurse]
    junior: [page, messenger, new constable]
    rogue: [informer, burglar, fence]
    elder: [coroner, magistrate]
  places: [at the station, in the street, on the stairs, in the passage, under a lamp, in the lane, outside the court, in the hall]
  haunt: [the public house, the inn, the bar, the club]
  chores: [the case notes, door-to-door inquiries, the old files]
  craft: Detection
  wits: Persuasion
  standing: Reputation
  upkeep: Rooms and cab fares
  stages: [On the Beat, Plain Clothes, The Big Case]

court:
  cues: [king, queen, princess, prince, castle, palace, kingdom, knight, throne, huntsman, dwarf, giant, sword, majesty, courtier]
  community: [the kingdom, the court, the village]
  ladder: [[scullion], [servant, page], [squire, groom], [steward], [chamberlain], [royal counsellor]]
  cast:
    authority: [king/m, queen/f, duke/m, lord/m]
    peer: [cook, gardener, tailor, shepherd]
    rival: [huntsman/m, marshal, knight, courtier]
    creditor: [miller, innkeeper, merchant, goldsmith]
    admirer: [minstrel, weaver, princess/f]
    junior: [goose-herd, kitchen boy/m, maid/f]
    rogue: [robber, beggar, thief]
    elder: [wise woman/f, hermit]
  places: [in the courtyard, at the gate, by the well, in the forest, in the garden, in the kitchen, in the stable, on the road, in the hall, at the mill]
  haunt: [the inn, the tavern]
  chores: [carrying water, splitting wood, polishing the silver]
  craft: Handicraft
  wits: Cunning
  standing: Renown
  upkeep: Bread and bed
  currency: gold pieces
  stages: [Once Upon a Time, Deep in the Wood, Half the Kingdom]
  names: tale

magic:
  cues: [wizard, spell, magic, witch, dragon, sorcerer, potion, enchanted, mage, rune, guild, elf, goblin, wand, curse]
  community: [the guild, the village, the town]
  ladder: [[novice], [apprentice], [journeyman], [adept], [master], [archmage]]
  cast:
    authority: [guildmaster, wizard, witch/f, sorcerer]
    peer: [herbalist, smith, scribe]
    rival: [alchemist, conjurer, knight]
    creditor: [innkeeper, merchant, apothecary]
    admirer: [bard, healer, ranger]
  places: [in the tower, at the gate, in the market, in the library, by the well, on the road, in the courtyard, on the stairs]
  haunt: [the tavern, the inn]
  chores: [copying charms, grinding herbs, mending wards]
  craft: Spellcraft
  wits: Cunning
  standing: Renown
  stages: [First Sparks, The Long Study, Mastery]
  names: tale

space:
  cues: [planet, orbit, airlock, spaceship, rocket, robot, asteroid, alien, reactor, galaxy, shuttle, spacesuit, starship, oxygen, hull, colony]
  community: [the station, the colony, the ship]
  ladder: [[cadet], [technician], [specialist], [engineer], [first officer], [commander]]
  cast:
    authority: [captain, director, administrator]
    peer: [mechanic, pilot, cook]
    rival: [navigator, security chief, inspector]
    creditor: [quartermaster, purser, trader]
    admirer: [medic, botanist, scientist]
    junior: [trainee, stowaway]
    rogue: [smuggler, salvager]
    elder: [doctor, professor]
  places: [at the airlock, in the corridor, on the bridge, in the cargo bay, in the galley, by the viewport, in the lab, at the dock]
  haunt: [the canteen, the mess, the bar]
  chores: [patching seals, the systems checks, scrubbing filters]
  craft: Engineering
  wits: Negotiation
  upkeep: Air and rations
  currency: credits
  stages: [Launch, Deep Space, Command]
  names: modern

farm:
  cues: [farm, farmer, harvest, plough, plow, barn, hay, orchard, crop, acre, dairy, wheat, meadow, peasant, pasture, village]
  community: [the village, the parish, the county, the valley]
  ladder: [[hired hand], [carter], [stockman], [tenant], [farmer], [landowner]]
  cast:
    authority: [farmer, squire/m, landowner]
    peer: [shepherd, blacksmith/m, carter]
    rival: [bailiff, dealer, gamekeeper]
    creditor: [miller, storekeeper, innkeeper]
    admirer: [schoolteacher, dairymaid/f, beekeeper]
    junior: [farm boy/m, hired girl/f]
    rogue: [poacher, pedlar, tinker]
    elder: [parson/m, minister/m, doctor, widow/f]
  places: [in the barn, at the gate, in the lane, in the orchard, in the yard, by the church, in the field, at the market, on the porch]
  haunt: [the inn, the tavern, the pub]
  chores: [hedging and ditching, the milking, mending tools]
  craft: Husbandry
  wits: Dealing
  standing: Good name
  stages: [Seed Time, High Summer, Harvest]

stage:
  cues: [theatre, theater, actor, actress, rehearsal, audience, vaudeville, curtain, footlights, chorus, circus, orchestra, backstage, audition, studio]
  community: [the company, the troupe, the town]
  ladder: [[extra], [understudy], [bit player], [featured player], [lead], [star]]
  cast:
    authority: [manager, director, producer]
    peer: [comedian, stagehand, pianist]
    rival: [leading man/m, leading lady/f, critic]
    creditor: [agent, landlady/f]
    admirer: [dancer, singer, playwright]
    junior: [dresser, call boy/m]
  places: [in the wings, at the stage door, in the dressing room, on the stairs, in the lobby, at the station]
  chores: [learning lines, rehearsing, running through your business]
  craft: Stagecraft
  wits: Charm
  standing: Fame
  stages: [Overture, The Second Act, Top of the Bill]

press:
  cues: [editor, reporter, newspaper, column, printer, headline, manuscript, publisher, magazine, deadline, journalist, proofs, newsroom]
  community: [the paper, the town, the city]
  ladder: [[copy runner], [cub], [reporter], [correspondent], [city editor], [editor]]
  cast:
    authority: [publisher, managing editor, proprietor]
    peer: [printer, photographer, compositor]
    rival: [columnist, critic, star reporter]
    admirer: [illustrator, poet, novelist]
    junior: [office boy/m, proofreader]
  places: [at your desk, in the newsroom, by the presses, on the stairs, in the street, at the courthouse]
  chores: [reading proof, rewriting copy, chasing small items]
  craft: Writing
  wits: A nose for news
  standing: Reputation
  stages: [The Back Pages, A Byline, The Front Page]

school:
  cues: [school, teacher, pupil, student, professor, college, classroom, headmaster, lecture, exam, examination, university, campus, lesson, dormitory]
  community: [the school, the college, the university]
  ladder: [[student teacher], [assistant], [tutor], [lecturer, teacher], [head of department], [dean]]
  cast:
    authority: [principal, headmaster/m, headmistress/f, professor]
    peer: [librarian, coach, music teacher]
    rival: [senior tutor, examiner, registrar]
    creditor: [bursar, landlady/f, bookseller]
    junior: [student, pupil, prefect]
  places: [in the corridor, in the library, at the gate, in the classroom, on the stairs, in the hall, in the common room]
  chores: [marking papers, preparing lessons, your reading]
  craft: Scholarship
  wits: Tact
  stages: [First Term, Midyear, Finals]

medicine:
  cues: [hospital, patient, nurse, surgeon, ward, clinic, physician, surgery, ambulance, diagnosis, fever, prescription, operation, symptom]
  community: [the hospital, the practice, the town]
  ladder: [[student], [orderly], [intern], [resident], [physician], [consultant]]
  cast:
    authority: [chief surgeon, matron/f, director]
    peer: [nurse, porter, ambulance driver]
    rival: [house surgeon, specialist, registrar]
    creditor: [pharmacist, chemist, landlady/f]
    junior: [probationer, new orderly]
  places: [on the ward, in the corridor, in the dispensary, on the stairs, in the waiting room, at the gate]
  chores: [the charts, the night rounds, changing dressings]
  craft: Medicine
  wits: Bedside manner
  standing: Reputation
  stages: [First Rounds, On Call, Your Own Practice]

railway:
  cues: [locomotive, railroad, railway, brakeman, conductor, caboose, boxcar, engineer, roundhouse, dispatcher, siding, signalman]
  community: [the division, the line, the town]
  ladder: [[wiper], [brakeman], [fireman], [engineer], [dispatcher], [division chief]]
  cast:
    authority: [superintendent, stationmaster, yardmaster]
    peer: [conductor, switchman/m, signalman/m]
    rival: [inspector, agent]
    creditor: [paymaster, landlady/f, storekeeper]
    admirer: [telegrapher, ticket clerk]
  places: [on the platform, in the yard, at the depot, in the roundhouse, by the water tank, at the station]
  chores: [oiling round, coupling cars, learning the road]
  craft: Railroading
  stages: [The Yards, The Main Line, The Express]

kitchen:
  cues: [chef, kitchen, oven, recipe, menu, bakery, diner, sauce, waitress, dishwasher, apron, pastry, stove, dough]
  community: [the restaurant, the staff, the street]
  ladder: [[dishwasher], [kitchen hand], [cook], [sous-chef], [chef], [proprietor]]
  cast:
    authority: [owner, head chef, manager]
    peer: [waiter/m, waitress/f, baker]
    rival: [head waiter/m, pastry cook, critic]
    creditor: [butcher, grocer, landlord/m]
    junior: [busboy/m, porter]
  places: [in the kitchen, by the back door, in the pantry, in the alley, at the market, in the dining room]
  chores: [the stockpots, your knife work, the morning's prep]
  craft: Cookery
  wits: Charm
  stages: [Starters, The Main Course, Just Deserts]

society:
  cues: [butler, duchess, footman, vicar, ladyship, lordship, aunt, ball, carriage, tennis, luncheon, estate, baronet, valet, governess, hostess]
  community: [the county, the household, the neighbourhood]
  ladder: [[poor relation], [companion], [private secretary], [favoured guest], [confidant], [heir]]
  cast:
    authority: [head of the family, dowager/f, duchess/f, colonel/m]
    peer: [cousin, curate/m, artist]
    rival: [favourite nephew/m, captain/m, heiress/f]
    creditor: [solicitor, tailor, bookmaker, banker]
    admirer: [poet, governess/f, painter]
    junior: [footman/m, maid/f, valet/m]
    elder: [vicar/m, butler/m, bishop/m]
  places: [in the garden, in the library, on the terrace, in the hall, on the lawn, on the stairs, at the station, in the drawing room]
  haunt: [the club, the hotel]
  chores: [the correspondence, the household accounts, the guest lists]
  craft: Accomplishments
  wits: Repartee
  standing: Position
  upkeep: Keeping up appearances
  stages: [On Sufferance, The Season, Great Expectations]
