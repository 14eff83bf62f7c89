# Everyday English words, less their regular inflections. A capital on one of them may only mark a sentence's start.
#
# From SCOWL (size 35), Copyright 2000-2011 by Kevin Atkinson. Permission to use, copy, modify, distribute and sell these
# word lists, the associated scripts, the output created from the scripts, and its documentation for any purpose is
# hereby granted without fee, provided that the above copyright notice appears in all copies and that both that copyright
# notice and this permission notice appear in supporting documentation. Kevin Atkinson makes no representations about the
# suitability of this array for any purpose. It is provided "as is" without express or implied warranty.
>-
  a aardvark abaci aback abacus abacuses abandon abandonment abate abbey abbot abbreviate abbreviation abdicate
  abdication abdomen abdominal abduct aberration abet abhor abhorrence abhorrent abide ability abject ablaze able abler
  ablest ably abnormal abnormality abnormally aboard abode abolish abolition abominable abomination aboriginal aborigine
  abort abortion abortive abound about above aboveboard abrasive abreast abridge abroad abrupt abrupter abruptest
  abruptly abscess abscond absence absent absentee absolute absolutely absolutest absolve absorb absorbent absorption
  abstain abstention abstinence abstract abstraction abstruse absurd absurder absurdest absurdity absurdly abundance
  abundant abundantly abuse abuser abusive abysmal abyss academic academically academy accede accelerate acceleration
  accelerator accent accentuate accept acceptability acceptable acceptably acceptance access accessibility accessible
  accessory accident accidental accidentally acclaim acclimate acclimatise acclimatize accolade accommodate
  accommodation accompaniment accompanist accompany accomplice accomplish accomplishment accord accordance accordingly
  accordion accost account accountability accountable accountancy accountant accredit accrue accumulate accumulation
  accuracy accurate accurately accusation accuse accuser accustom ace aced ache achievable achieve achievement acid
  acidity acing acknowledge acknowledgement acknowledgment acne acorn acoustic acquaint acquaintance acquiesce
  acquiescence acquire acquisition acquit acquittal acre acreage acrid acrider acridest acrimonious acrimony acrobat
  acrobatic acronym across acrylic act action activate active actively activist activity actor actress actual actuality
  actually actuary acumen acupuncture acute acutely acuter acutest ad adage adamant adapt adaptable adaptation adapter
  adaptive adaptor add addendum addict addiction addictive addition additional additionally additive address addressee
  adept adequate adequately adhere adherence adherent adhesion adhesive adjacent adjective adjoin adjourn adjournment
  adjunct adjust adjustable adjustment administer administration administrative administrator admirable admirably
  admiral admiration admire admirer admissible admission admit admittance admittedly admonish admonition ado adobe
  adolescence adolescent adopt adoption adorable adoration adore adorn adornment adrift adroit adroitly ads adulation
  adult adulterate adulteration adultery adulthood advance advancement advantage advantageous advent adventure
  adventurer adventurous adverb adverbial adversary adverse adversely adverser adversest adversity advert advertise
  advertisement advertiser advice advisable advise adviser advisor advisory advocate aeon aerial aerodynamic aerosol
  aerospace aesthetic aesthetically afar affable affably affair affect affectation affection affectionate affectionately
  affidavit affiliate affiliation affinity affirm affirmation affirmative affix affixes afflict affliction affluence
  affluent afford affordable affront afield aflame afloat afoot aforementioned aforesaid afraid afresh after aftereffect
  afterlife afterlives aftermath afternoon afterthought afterward again against age aged agency agenda agent aggravate
  aggravation aggregate aggression aggressive aggressively aggressor aghast agile agility aging agitate agitation
  agitator aglow agnostic agnosticism ago agonise agonize agony agree agreeable agreeably agreement agricultural
  agriculture aground ah ahead ahoy aid aide ail ailment aim aimless aimlessly air airborne aircraft airfield airier
  airiest airline airliner airmail airplane airport airstrip airtight airy aisle ajar akin alarm alarmingly alarmist
  alas albeit albino album alcohol alcoholic alcoholism alcove ale alert alga algae algebra algebraic algorithm alias
  aliases alibi alien alienate alienation alight align alignment alike alimony aline alinement alit alive alkali
  alkalies alkaline all allay allegation allege allegedly allegiance allegorical allegory allergic allergy alleviate
  alley alliance alligator allocate allocation allot allotment allow allowable allowance alloy allude allure allusion
  ally almanac almighty almond almost alms aloft alone along alongside aloof aloud alpha alphabet alphabetic
  alphabetical alphabetically alphanumeric already also altar alter alterable alteration alternate alternately
  alternation alternative alternatively alternator altho although altitude alto altogether altruism altruistic aluminum
  always am amalgamate amalgamation amass amateur amateurish amaze amazement amazingly ambassador amber ambiance
  ambidextrous ambience ambient ambiguity ambiguous ambiguously ambition ambitious ambitiously ambivalence ambivalent
  amble ambulance ambush ameba amebae ameer amen amenable amend amendment amenity amethyst amiable amiably amicable
  amicably amid amidst amir amiss ammonia ammunition amnesia amnesty amoeba amoebae amok among amongst amoral amorous
  amorphous amount amp ampere ampersand amphetamine amphibian amphibious amphitheater amphitheatre ample ampler amplest
  amplification amplifier amplify amplitude amply amputate amputation amuck amulet amuse amusement amusingly an
  anachronism anaemia anaemic anaesthesia anaesthetic anagram anal analgesic analog analogous analogue analogy analyses
  analysis analyst analytic analytical analyze analyzer anarchic anarchism anarchist anarchy anathema anatomical anatomy
  ancestor ancestral ancestry anchor anchorage anchovy ancient ancienter ancientest and android anecdota anecdote anemia
  anemic anesthesia anesthetic anew angel angelic anger angle angler angrier angriest angrily angry angst anguish
  angular ani animal animate animation animosity ankle annals annex annexation annexes annihilate annihilation
  anniversary annotate annotation announce announcement announcer annoy annoyance annoyingly annual annually annuity
  annul annulment anoint anomalous anomaly anon anonymity anonymous anonymously anorak another answer answerable ant
  antagonise antagonism antagonist antagonistic antagonize anteater antelope antenna antennae anthem anthill anthology
  anthrax anthropological anthropologist anthropology antibiotic antibody antic anticipate anticipation anticlimax
  anticlimaxes antidote antifreeze antipathy antiquate antique antiquity antiseptic antisocial antitheses antithesis
  antler antonym anus anuses anvil anxiety anxious anxiously any anybody anyhow anyone anyplace anything anyway anywhere
  aorta aortae apart apartheid apartment apathetic apathy ape aped aperture apex apexes aphorism apices apiece aping
  aplomb apocryphal apologetic apologetically apologise apologize apology apostle apostrophe appal appall appallingly
  apparatus apparatuses apparel apparent apparently apparition appeal appear appearance appease appeasement append
  appendage appendices appendicitis appendix appendixes appetiser appetising appetite appetizer appetizing applaud
  applause apple appliance applicability applicable applicant application applicator apply appoint appointee appointment
  apposite appraisal appraise appreciable appreciate appreciation appreciative apprehend apprehension apprehensive
  apprentice apprenticeship approach approachable appropriate appropriately appropriation approval approve approximate
  approximately approximation apricot apron apt apter aptest aptitude aptly aquamarine aquaria aquarium aquatic aqueduct
  arable arbiter arbitrarily arbitrary arbitrate arbitration arbitrator arbor arbour arc arcade arcane arch
  archaeological archaeologist archaeology archaic archbishop archeological archeologist archeology archer archery
  arches archest archetypal archetypical archipelago archipelagoes architect architectural architecture archive archway
  arcked arcking ardent ardently ardor ardour arduous arduously are area arena arguable arguably argue argument
  argumentative aria arid arise arisen aristocracy aristocrat aristocratic arithmetic ark arm armadillo armament
  armchair armistice armor armory armour armoury armpit army aroma aromatic arose around arouse arraign arrange
  arrangement array arrears arrest arrival arrive arrogance arrogant arrogantly arrow arsenal arsenic arson art artefact
  arterial artery artful arthritic arthritis artichoke article articulate articulately articulation artifact artifice
  artificial artificially artillery artisan artist artistic artistically artistry artwork as asbestos ascend ascension
  ascent ascertain ascetic ascribe asexual ash ashamed ashcan ashen ashes ashore ashtray aside ask askance askew asleep
  asparagus aspect aspen aspersion asphalt asphyxiate asphyxiation aspirant aspiration aspire aspirin ass assail
  assailant assassin assassinate assassination assault assaulter assemble assembler assembly assent assert assertion
  assertive asses assesses assessment assessor asset assign assignment assimilate assimilation assist assistance
  assistant associate association associative assort assortment assume assumption assurance assure assureds asterisk
  asteroid asthma astonish astonishingly astonishment astound astray astride astringent astrological astrology astronaut
  astronomer astronomical astronomy astute astutely astuter astutest asylum asymmetry asynchronous asynchronously at ate
  atheism atheist atheistic athlete athletic atlas atlases atmosphere atmospheric atom atomic atone atonement atrocious
  atrociously atrocity attach attachment attack attacker attain attainment attempt attend attendance attendant attention
  attentive attentively attest attic attire attitude attorney attract attraction attractive attributable attribute
  attribution auburn auction auctioneer audacious audacity audible audibly audience audio audit audition auditor
  auditoria auditorium auditory augment august auguster augustest aunt aura aurae aural auspicious austere austerer
  austerest austerity authentic authentically authenticate authenticity author authorisation authorise authoritarian
  authoritative authoritatively authority authorization authorize authorship auto autobiographical autobiography
  autocracy autocrat autocratic autograph automate automatic automatically automation automobile automotive autonomous
  autonomy autopsy autumn autumnal auxiliary avail availability available avalanche avarice avaricious avenge avenue
  average averse aversion avert aviation aviator avid avocado avocadoes avoid avoidable avoidance avow avowal await
  awake awaken award aware away awe awed awesome awful awfuller awfullest awfully awhile awing awkward awkwarder
  awkwardest awkwardly awning awoke awoken awry ax axe axed axing axiom axiomatic axis axle ay aye azalea azure babble
  babe babier babiest baboon baby babyish bachelor back backbone backer backfire backgammon background backhand backings
  backlash backlog backpack backside backslash backspace backstage backtrack backward backwoods bacon bacteria bacterial
  bacterium bad badder baddest bade badge badger badly badminton baffle bag bagel baggage baggier baggiest baggy bail
  bait bake baker bakery balance balcony bald balder baldest bale balk ball ballad ballast ballerina ballet ballistics
  balloon ballot ballroom balm balmier balmiest balmy baloney bamboo bamboozle ban banal banana band bandage bandana
  bandanna bandier bandiest bandit banditti bandstand bandwagon bandwidth bandy bang bani banish banister banjo banjoes
  bank banker banknote bankrupt bankruptcy banner bannister banquet banter baptise baptism baptize bar barb barbarian
  barbaric barbarous barbecue barbeque barber barbiturate bard bare bareback barefoot barely barer barest bargain
  bargainer barge baritone bark barley barman barn barnacle barnyard barometer baron baroque barrage barrel barren
  barrener barrenest barrette barricade barrier barrings barrister bartender barter base baseball baseline basement
  baser basest bash bashes bashful basic basically basil basin basis bask basket basketball bass basses bassoon bastard
  baste bat batch bath bathe bathroom bathtub baton batsman battalion batter battery battle battlefield battleship baud
  bawdier bawdiest bawdy bawl bay bayonet bayou bazaar be beach beacon bead beadier beadiest beady beagle beak beaker
  beam bean bear bearable beard bearer bearings beast beat beaten beater beautician beautiful beautifully beautify
  beauty beaver became because beckon become bed bedbug bedclothes bedder bedlam bedridden bedrock bedroom bedside
  bedspread bedtime bee beech beef beefier beefiest beefy beehive been beeper beer beeswax beet beetle beeves befall
  befallen befell befit before beforehand befriend beg began beggar begin beginner beginnings begrudge beguile begun
  behalf behalves behave behavior behavioral behaviour behavioural behead beheld behind behold beholder beige being
  belabor belabour belated belatedly belch belfry belie belief believable believe believer belittle bell bellboy bellhop
  belligerent bellow belly belong belongings beloved below belt belying bemoan bemuse bench bend bender beneath
  benediction benefactor beneficial beneficiary benefit benevolence benevolent benighted benign bent bequeath bequest
  bereave bereavement bereft beret berry berserk berth beseech beset beside besiege besought best bestial bestiality
  bestow bet beta betcha betray betrayal betrothal better betterment bettor between beverage beware bewilder
  bewilderment bewitch beyond bias biases bib bible biblical bibliographic bibliography bicentennial bicker bicycle bid
  bidden bide biennial bifocals big bigamist bigamous bigamy bigger biggest bigot bigotry bike bikini bilateral bile
  bilingual bill billboard billfold billiards billion billow bin binary bind binder bindings bingo binomial biochemical
  biochemistry biodegradable biographer biographical biography biological biologically biologist biology bipartisan
  biped biplane birch bird birdcage birth birthday birthmark birthplace biscuit bisect bisexual bishop bison bit bitch
  bite bitmap bitten bitter bitterer bitterest bitterly bittersweet bizarre blab black blackberry blackbird blackboard
  blacken blacker blackest blackhead blackjack blacklist blackmail blackmailer blackout blacksmith blacktop bladder
  blade blame blameless blamer blanch blancmange bland blander blandest blank blanker blankest blanket blankly blare
  blaspheme blasphemous blasphemy blast blaster blatant blatantly blaze blazer bleach bleak bleaker bleakest blearier
  bleariest bleary bleat bled bleed blemish blend blent bless blessings blest blew blight blimp blind blinder blindest
  blindfold blindingly blindly blink blinker blip bliss blissful blissfully blister blithe blithely blither blithest
  blitz blitzes blizzard blob bloc block blockade blockage blockbuster blockhead blog blogger blond blonde blonder
  blondest blood bloodhound bloodier bloodiest bloodshed bloodshot bloodstream bloodthirstier bloodthirstiest
  bloodthirsty bloody bloom blossom blot blotch blotter blouse blow blown blowout blowtorch blubber bludgeon blue
  bluebell blueberry bluebird bluegrass blueprint bluer bluest bluff bluffer bluffest blunder blunt blunter bluntest
  bluntly blur blurb blurt blush bluster boa boar board boarder boardwalk boast boastful boastfully boat bob bobbin
  bobcat bobsled bode bodice bodily body bodyguard bodywork bog boggle bogus boil boiler boisterous bold bolder boldest
  boldly bologna boloney bolster bolt bomb bombard bombardment bomber bombings bond bondage bone boney boneyer boneyest
  bonfire bonier boniest bonnet bonus bonuses bony boo booby book bookcase bookend bookings bookkeeper bookkeeping
  booklet bookmark bookshelf bookshop bookstore bookworm boom boomerang boon boor boorish boost booster boot bootee
  booth bootie bootleg bootstrap booty booze bop border borderline bore boredom boringly born borne borough borrow bosom
  boss bosses bossier bossiest bossy botanical botanist botany botch both bother bothersome bottle bottleneck bottom
  bottomless bough bought boulder boulevard bounce bound boundary boundless bountiful bounty bouquet bourbon bourgeois
  bourgeoisie bout boutique bovine bow bowel bowl bowlder bowlegged bowler box boxcar boxer boxes boy boycott boyfriend
  boyhood boyish bra brace bracelet bracket brackish brag braggart braid brain brainier brainiest brainless brainstorm
  brainwash brainy braise brake bran branch brand brandish brandy brash brasher brashest brass brassier brassiere
  brassiest brassy brat bravado brave bravely braver bravery bravest bravo brawl brawn brawnier brawniest brawny bray
  brazen brazier breach bread breadth breadwinner break breakable breakdown breakfast breakneck breakpoints breakthrough
  breakwater breast breath breathe breather breathless breathtaking bred breed breeder breeze breezier breeziest breezy
  brethren brevity brew brewery bribe bribery brick bricklayer bridal bride bridegroom bridesmaid bridge bridle brief
  briefcase briefer briefest briefly brigade bright brighten brighter brightest brightly brilliance brilliant
  brilliantly brim brimstone brine bring brinier briniest brink briny brisk brisker briskest briskly bristle britches
  brittle brittler brittlest broach broad broadcast broaden broader broadest broadly broadside brocade broccoli brochure
  broil broiler broke broken broker bronchitis broncho bronco bronze brooch brood brook broom broth brother brotherhood
  brotherly brought brow browbeat browbeaten brown browner brownest brownie browse bruise brunch brunette brunt brush
  brusk brusker bruskest brusque brusquer brusquest brutal brutality brutally brute brutish bubble bubblier bubbliest
  bubbly buck bucket buckle bud buddy budge budget buff buffalo buffaloes buffer buffet buffoon bug bugger buggier
  buggiest buggy bugle bugler build builder buildings built bulb bulbous bulge bulk bulkier bulkiest bulky bull bulldog
  bulldoze bulldozer bullet bulletin bullfight bullfighter bullfrog bullion bully bum bumblebee bummer bummest bump
  bumper bumpier bumpiest bumpy bun bunch bundle bung bungalow bungle bungler bunion bunk bunker bunny buoy buoyancy
  buoyant burble burden burdensome bureau bureaucracy bureaucrat bureaucratic bureaux burger burglar burglary burgle
  burial burlap burlier burliest burly burn burner burnish burnt burp burr burro burrow bursar burst bury bus buses bush
  bushel bushes bushier bushiest bushy busier busiest busily business businessman businessmen businesswoman
  businesswomen bust bustle busy busybody but butcher butchery butler butt butte butter buttercup butterfly buttermilk
  butterscotch buttery buttock button buttonhole buttress buxom buy buyer buzz buzzard buzzer buzzes by bye bygone
  bypass bypast bystander byte byway cab cabaret cabbage cabin cabinet cable caboose cacao cache cackle cacti cactus
  cactuses cad caddie caddy cadence cadet cafeteria caffeine cage cagey cagier cagiest cagy cajole cake calamity calcium
  calculate calculation calculator calculi calculus calculuses calendar calf caliber calibrate calibration calibre
  calico calicoes calk calkings call callable caller calligraphy callings callous callouses callow callus calluses calm
  calmer calmest calmly calorie calve cam camaraderie came camel cameo camera camouflage camp campaign campaigner camper
  campus campuses can canal canary cancel cancelation cancellation cancer candid candidacy candidate candidly candle
  candlestick candor candour candy cane canine canister canker cannery cannibal cannibalism cannier canniest cannon
  cannot canny canoe canon canonical canopy cant cantaloup cantaloupe cantankerous canteen canter canvas canvases
  canvasser canvasses canyon cap capability capable capably capacitance capacitor capacity cape caper capillary capital
  capitalisation capitalise capitalism capitalist capitalization capitalize capitulate caprice capricious capriciously
  capsize capsule captain caption captivate captive captivity captor capture car caramel carat caravan carbohydrate
  carbon carburetor carcass carcinogenic card cardboard cardiac cardigan cardinal care career carefree careful
  carefuller carefullest carefully careless carelessly caress caretaker cargo cargoes caribou caricature carnage carnal
  carnation carnival carnivore carnivorous carol carouse carp carpenter carpentry carpet carriage carriageway carrier
  carrion carrot carry cart cartel cartilage cartographer cartography carton cartoon cartoonist cartridge cartwheel
  carve cascade case cash cashes cashew cashier cashmere casings casino cask casket casserole cassette cassino cast
  castaway caste caster castigate castings castle castoff castrate casual casually casualty cat cataclysm cataclysmic
  catalog catalogue catapult cataract catastrophe catastrophic catcall catch catchier catchiest catchings catchment
  catchup catchy catechism categorical categorically categorise categorize category cater caterer caterpillar catfish
  cathedral catholic catnap catnip catsup cattle catwalk caucus caucuses caught cauliflower caulk caulkings causal
  causality cause causeway caustic caution cautious cautiously cavalier cavalry cave caveat cavern caviar caviare cavity
  cavort caw cc cease ceasefire ceaseless ceaselessly cedar cede ceiling celebrate celebration celebrity celery
  celestial celibacy celibate cell cellar celli cellist cello cellophane cellular cellulose cement cemetery censor
  censorship censure census censuses cent centennial center centerpiece centimeter centimetre centipede central
  centralise centralize centrally centre centrepiece centrifuge century ceramic cereal cerebral ceremonial ceremonious
  ceremony certain certainly certainty certificate certify cervical cessation chafe chaff chagrin chain chainsaw chair
  chairman chairmen chairperson chalet chalice chalk chalkier chalkiest chalky challenge challenger chamber chameleon
  champ champagne champion championship chance chancellor chandelier change changeable changeover channel chant chaos
  chaotic chap chapel chaperon chaperone chaplain chapt chapter char character characterisation characterise
  characteristic characteristically characterization characterize charcoal charge chargeable charger chariot charisma
  charismatic charitable charitably charity charlatan charm chart charter chase chasm chassis chaste chasten chaster
  chastest chastise chastisement chastity chat chatter chatterbox chatterboxes chattier chattiest chatty chauffeur
  chauvinist cheap cheapen cheaper cheapest cheaply cheat check checker checkout checkpoint checkup cheek cheep cheer
  cheerful cheerfuller cheerfullest cheerfully cheerier cheeriest cheery cheese cheesecloth cheetah chef chemical
  chemically chemist chemistry cherish cherry cherub cherubim chess chest chestnut chew chewier chewiest chewy chi chic
  chicer chicest chick chicken chid chidden chide chief chiefer chiefest chiefly chieftain child childbirth childhood
  childish childlike children chile chili chilies chill chiller chillest chilli chillier chilliest chilly chime chimney
  chimp chimpanzee chin china chink chintz chip chipmunk chipper chiropractor chirp chisel chivalrous chivalry chlorine
  chloroform chlorophyll chocolate choice choicer choicest choir choke cholera cholesterol choose choosey choosier
  choosiest choosy chop chopper choppier choppiest choppy choral chord chore choreographer choreography chortle chorus
  choruses chose chosen chow chowder christen christenings chrome chromium chromosome chronic chronically chronicle
  chronological chronologically chronology chrysanthemum chubbier chubbiest chubby chuck chuckle chug chum chummier
  chummiest chummy chunk chunkier chunkiest chunky church churn chute cider cigar cigaret cigarette cinch cinder cinema
  cinnamon cipher circa circle circuit circuitous circuitry circular circulate circulation circulatory circumcise
  circumcision circumference circumflex circumstance circumstantial circumvent circumvention circus circuses cistern
  citation cite citizen citizenship citric citrus citruses city civic civil civilian civilisation civilise civility
  civilization civilize clack clad claim clairvoyance clairvoyant clam clamber clammier clammiest clammy clamor clamour
  clamp clan clandestine clang clank clap clapper claptrap claret clarification clarify clarinet clarity clash clasp
  class classic classical classification classify classmate classroom classy clatter clause claustrophobia claw clay
  clean cleaner cleanest cleanlier cleanliest cleanliness cleanly cleanse cleanser clear clearance clearer clearest
  clearings clearly cleat cleavage cleave cleaver clef cleft clemency clench clergy clergyman clergymen cleric clerical
  clerk clever cleverer cleverest cleverly click client cliff clii climactic climate climax climaxes climb climber clime
  clinch cling clinic clinical clinically clink clip clipboard clippings clipt clique clitoris clix cloak clock
  clockwise clockwork clod clog cloister clone close closely closer closest closet closure clot cloth clothe clothespin
  cloud cloudburst cloudier cloudiest cloudy clout clove cloven clover clown club clubhouse cluck clue clueless clump
  clumsier clumsiest clumsily clumsiness clumsy clung cluster clutch clutter clvi clvii clxi clxii clxiv clxix clxvi
  clxvii coach coagulate coagulation coal coalesce coalition coarse coarsely coarsen coarser coarsest coast coastal
  coaster coastline coat coax coaxes cob cobalt cobble cobbler cobra cobweb cocaine cock cockeyed cockier cockiest
  cockpit cockroach cocktail cocky cocoa cocoanut coconut cocoon cod code coefficient coerce coercion coexist
  coexistence coffee coffer coffin cog cogency cogent cognac cognitive coherence coherent coherently coil coin coinage
  coincide coincidence coincidental coincidentally coke col colander cold colder coldest coldly colic collaborate
  collaboration collaborative collaborator collage collapse collapsible collar collarbone collate collateral collation
  colleague collect collection collective collectively collector college collegiate collide collie collision colloquial
  colloquialism collusion colon colonel colones colonial colonisation colonise colonization colonize colony color
  coloreds colorful colorless colossal colour coloureds colourful colourless colt column coma comb combat combatant
  combination combine combustible combustion come comeback comedian comedy comelier comeliest comely comestible comet
  comfort comfortable comfortably comic comical comings comma command commandant commandeer commander commandment
  commando commandoes commemorate commemoration commence commencement commend commendable commendation comment
  commentary commentator commerce commercial commercialise commercialism commercialize commercially commiserate
  commiseration commission commissioner commit commitment committee commodity commodore common commoner commonest
  commonly commonplace commonwealth commotion communal commune communicable communicate communication communicative
  communicator communion communique communism communist community commutative commute commuter compact compacter
  compactest compaction companion companionship company comparable comparative comparatively compare comparison
  compartment compass compassion compassionate compatibility compatible compatriot compel compensate compensation
  compete competence competent competently competition competitive competitor compilation compile compiler complacency
  complacent complain complaint complement complementary complete completely completer completest completion complex
  complexes complexion complexity compliance compliant complicate complication compliment complimentary comply component
  compose composer composite composition compost composure compound comprehend comprehensible comprehension
  comprehensive comprehensively compress compression comprise compromise compulsion compulsive compulsory compunction
  computation computational compute computer computerise computerize comrade comradeship con concatenate concatenation
  concave conceal concealment concede conceit conceivable conceivably conceive concentrate concentration concentric
  concept conception conceptual conceptually concern concert concerti concerto concession conciliate conciliation
  concise concisely conciser concisest conclude conclusion conclusive conclusively concoct concoction concord
  concordance concourse concrete concur concurrence concurrency concurrent concurrently concussion condemn condemnation
  condensation condense condescend condiment condition conditional conditionally condolence condom condominium condone
  condor conducive conduct conductor cone confection confederacy confederate confederation confer conference conferrer
  confess confession confetti confidant confide confidence confident confidential confidentiality confidentially
  confidently configurable configuration configure confine confinement confirm confirmation confiscate confiscation
  conflict conform conformity confound confront confrontation confuse confusion congeal congenial congest congestion
  conglomerate congratulate congratulations congregate congregation congress congressman congressmen congresswoman
  congresswomen congruent conical conifer coniferous conjecture conjugal conjugate conjugation conjunction conjure
  connect connecter connection connective connectivity connector connoisseur connotation connote conquer conqueror
  conquest conscience conscientious conscious consciously consciousnesses consecrate consecutive consensus consensuses
  consent consequence consequent consequential consequently conservation conservatism conservative conservatory conserve
  consider considerable considerably considerate consideration consign consignment consist consistency consistent
  consistently consolation console consolidate consolidation consonant consort consortium conspicuous conspicuously
  conspiracy conspirator conspire constancy constant constantly constellation consternation constipation constituency
  constituent constitute constitution constitutional constitutionally constrain constraint constrict constriction
  construct construction constructive construe consul consular consulate consult consultancy consultant consultation
  consumable consume consumer consumerism consummate consumption contact contagion contagious contain container
  contaminate contamination contemplate contemplation contemplative contemporary contempt contemptible contemptuous
  contend contender content contention contentious contentment contest contestant context contextual contiguous
  continent continental contingency contingent continual continually continuation continue continuity continuous
  continuously continuum contort contortion contour contraband contraception contraceptive contract contraction
  contractor contractual contradict contradiction contradictory contraption contrary contrast contravene contravention
  contribute contribution contributor contributory contrite contrive control controllable controller controversial
  controversy convalesce convalescence convalescent convection convene convenience convenient conveniently convent
  convention conventional conventionally converge convergence conversant conversation conversational converse conversely
  conversion convert converter convertible convertor convex convey conveyance convict conviction convince convincingly
  convoluted convoy convulse convulsion convulsive coo cook cookbook cooker cookie cooky cool cooler coolest coolly coop
  cooper cooperate cooperation cooperative coordinate coordination coordinator cop cope copier copious copiously copper
  copperhead copulate copulation copy copyright coral cord cordial cordially cordless cordon corduroy core cork
  corkscrew corn cornea corner cornet cornflakes cornier corniest cornmeal cornstarch corny corollary coronary
  coronation coroner corporal corporate corporation corps corpse corpulent corpus corpuscle corral correct correcter
  correctest correction corrective correctly corrector correlate correlation correspond correspondence correspondent
  correspondingly corridor corroborate corroboration corrode corrosion corrosive corrupt corrupter corruptest
  corruptible corruption corsage corset cortex cosier cosiest cosmetic cosmic cosmology cosmonaut cosmopolitan cosmos
  cosmoses cost costings costlier costliest costly costume cosy cot cottage cotton cottontail cottonwood couch cougar
  cough could council councillor councilor counsel counsellor counselor count countable countdown countenance counter
  counteract counterattack counterbalance counterclockwise counterexample counterfeit counterpart countersign countess
  countless country countryman countrymen countryside county coup couple coupon courage courageous courageously courier
  course courser court courteous courteously courtesy courthouse courtroom courtship courtyard cousin cove covenant
  cover coverage covert covertly covet covetous cow coward cowardice cowardly cowboy cower cowgirl cowhide cox coy coyer
  coyest coyote cozier coziest cozily coziness cozy crab crabbier crabbiest crabby crack cracker crackle crackpot cradle
  craft craftier craftiest craftily craftsman craftsmen crafty crag craggier craggiest craggy cram cramp cranberry crane
  crania cranium crank crankier crankiest cranky crap crash crass crasser crassest crate crater crave cravings crawfish
  crawl crayfish crayon craze crazier craziest crazily craziness crazy creak creakier creakiest creaky cream creamier
  creamiest creamy crease create creation creative creatively creativity creator creature credence credential
  credibility credible credit creditable creditor credulous creed creek creep creepier creepiest creepy cremate
  cremation crepe crept crescendi crescendo crescent crest crestfallen cretin cretinous crevasse crevice crew crib
  cricket cried cries crime criminal criminally crimson cringe crinkle cripple crises crisis crisp crisper crispest
  crisply crispy crisscross criteria criterion critic critical critically criticise criticism criticize critique croak
  crochet croci crock crockery crocodile crocus crocuses crofts crony crook crookeder crookedest croon crop croquet
  cross crossbow crosser crossest crossings crossroad crosswalk crossword crotch crouch crow crowbar crowd crown crucial
  crucially crucifix crucifixes crucifixion crucify crude crudely cruder crudest crudity cruel crueler cruelest crueller
  cruellest cruelly cruelty cruise cruiser crumb crumble crumblier crumbliest crumbly crummier crummiest crummy crumple
  crunch crunchy crusade crusader crush crust crustacean crustier crustiest crusty crutch crux cruxes cry crybaby crypt
  cryptic crystal crystalize crystallisation crystallise crystallization crystallize cs cub cube cubic cubicle cuckoo
  cucumber cuddle cuddly cue cued cuff cuing cuisine culinary cull cullender culminate culmination culpable culprit cult
  cultivate cultivation cultural culturally culture cum cumbersome cumulative cunning cunninger cunningest cunningly cup
  cupboard cupful cupsful cur curable curator curb curd curdle cure curfew curio curiosity curious curiously curl curly
  currant currency current currently curricula curriculum curry curse cursor cursory curst curt curtail curtain curter
  curtest curtsey curtsy curvature curve cushion custard custodian custody custom customary customer customisation
  customise customization customize cut cutback cute cuter cutest cuticle cutlery cutlet cutter cutthroat cuttings
  cyanide cybernetics cycle cyclic cyclist cyclone cylinder cylindrical cymbal cynic cynical cynicism cypress cyst czar
  dab dabble dachshund dad daddy daemon daffodil daft dagger daily daintier daintiest daintily dainty dairy dais daises
  daisy dally dam damage dame damn damnation damndest damnedest damp dampen damper dampest damsel dance dancer dandelion
  dandier dandiest dandruff dandy danger dangerous dangerously dangle dank danker dankest dapper dapperer dapperest dare
  daredevil dark darken darker darkest darkly darling darn dart dash dashboard dashes dastardly data database date datum
  daub daughter daunt dauntless dawdle dawn day daybreak daydream daydreamt daylight daytime daze dazzle deacon dead
  deaden deader deadest deadlier deadliest deadline deadlock deadly deaf deafer deafest deal dealer dealings dealt dean
  dear dearer dearest dearly dearth death deathbed deaves debase debasement debatable debate debauchery debilitate
  debility debit debonair debrief debris debt debtor debug debugger debunk debut decade decadence decadent decanter
  decapitate decay decease deceit deceitful deceitfully deceive decency decent decently decentralisation decentralise
  decentralization decentralize deception deceptive decibel decide decidedly deciduous decimal decimate decipher
  decision decisive decisively deck declaration declare declension decline decode decoder decompose decomposition
  decorate decoration decorative decorator decorous decorum decoy decrease decree decrepit decry dedicate dedication
  deduce deduct deduction deductive deed deem deep deepen deeper deepest deeply deer deface defamation defamatory defame
  default defeat defeatist defecate defect defective defence defenceless defend defendant defender defense defenseless
  defensible defensive defer deference deferential defiance defiant defiantly deficiency deficient deficit defile
  definable define definite definitely definition definitive deflate deflation deflect deflection deform deformity
  defraud defrost deft defter deftest deftly defunct defy degenerate degradation degrade degree dehydrate deify deign
  deity deject dejection delay delectable delegate delegation delete deleterious deletion deli deliberate deliberately
  deliberation delicacy delicate delicately delicatessen delicious deliciously delight delightful delimit delimiter
  delinquency delinquent deliria delirious deliriously delirium deliver deliverance delivery delta delude deluge
  delusion deluxe delve demagog demagogue demand demean demeanor demeanour demented dementia demerit demise democracy
  democrat democratic democratically demolish demolition demon demonstrably demonstrate demonstration demonstrative
  demonstrator demoralise demoralize demote demotion demount demure demurely demurer demurest den denial denigrate denim
  denomination denominator denote denounce dense densely denser densest density dent dental dentist dentistry
  denunciation deny deodorant deodorise deodorize depart department departmental departure depend dependable dependance
  dependant dependence dependency dependent depict depiction deplete deplorable deplore deport deportation deportment
  depose deposit depot deprave depravity deprecate depreciate depreciation depress depressingly depression deprivation
  deprive depth deputy derail derailment derange derelict deride derision derivation derivative derive derogatory
  derrick descend descendant descendent descent describable describe description descriptive descriptor desecrate
  desecration desegregation desert deserter deserve design designate designation designer desirability desirable desire
  desirous desist desk desktop desolate desolation despair despatch desperate desperately desperation despicable despise
  despite despondent despot despotic dessert destabilise destabilize destination destine destiny destitute destitution
  destroy destroyer destruction destructive detach detachable detachment detail detain detect detectable detection
  detective detector detention deter detergent deteriorate deterioration determinable determination determine
  determinism deterministic deterrent detest dethrone detonate detonation detonator detour detract detriment detrimental
  devalue devastate devastation develop developer development deviant deviate deviation device devil devious devise
  devoid devolution devolve devote devotee devotion devour devout devouter devoutest devoutly dew dexterity dexterous
  dextrous diabetes diabetic diabolical diagnose diagnosis diagnostic diagonal diagonally diagram dial dialect dialings
  diallings dialog dialogue diameter diametrically diamond diaper diaphragm diarrhea diarrhoea diary diatribe dice
  dictate dictation dictator dictatorial dictatorship diction dictionary did die died diesel diet dietary differ
  difference different differential differentiate differentiation differently difficult difficulty diffuse diffusion dig
  digest digestible digestion digestive digit digital digitally digitise digitize dignify dignitary dignity digress
  digression dike dilapidated dilate dilation dilemma diligence diligent diligently dill dilute dilution dim dime
  dimension dimensional dimer diminish diminutive dimly dimmer dimmest dimple din dine diner dinghy dingier dingiest
  dingy dinner dinosaur diocese dioxide dip diphtheria diphthong diploma diplomacy diplomat diplomata diplomatic
  diplomatically dire direct directer directest direction directive directly director directory direr direst dirge dirt
  dirtier dirtiest dirty disability disable disadvantage disadvantageous disagree disagreeable disagreeably disagreement
  disallow disambiguate disappear disappearance disappoint disappointment disapproval disapprove disarm disarmament
  disarray disaster disastrous disavow disband disbelief disbelieve disburse disbursement disc discard discern
  discernible discharge disciple disciplinarian disciplinary discipline disclaim disclaimer disclose disclosure disco
  discolor discoloration discolour discolouration discomfort disconcert disconnect disconsolate disconsolately
  discontent discontinue discontinuity discord discordant discount discourage discouragement discourse discourteous
  discourtesy discover discovery discredit discreet discreeter discreetest discreetly discrepancy discrete discretion
  discretionary discriminate discrimination discriminatory discus discuses discusses discussion disdain disdainful
  disease disembark disembarkation disenchantment disengage disentangle disfavor disfavour disfigure disgrace
  disgraceful disgruntle disguise disgust disgustingly dish dishearten dishes dishonest dishonestly dishonesty dishonor
  dishonorable dishonour dishonourable dishwasher disillusion disillusionment disincentive disinfect disinfectant
  disingenuous disinherit disintegrate disintegration disinterested disjoint disk dislike dislocate dislocation dislodge
  disloyal disloyalty dismal dismally dismantle dismay dismember dismiss dismissal dismissive dismount disobedience
  disobedient disobey disorder disorderly disown disparage disparate disparity dispassionate dispassionately dispatch
  dispel dispensary dispensation dispense dispenser dispersal disperse dispersion displace displacement display
  displease displeasure disposable disposal dispose disposition dispossess disproportionate disprove disproven dispute
  disqualify disquiet disregard disrepair disreputable disrepute disrespect disrespectful disrupt disruption disruptive
  dissatisfaction dissatisfy dissect dissection disseminate dissemination dissension dissent dissenter dissertation
  disservice dissident dissimilar dissimilarity dissipate dissipation dissociate dissociation dissolute dissolution
  dissolve dissonance dissuade distance distant distantly distaste distasteful distend distil distill distillation
  distiller distillery distinct distincter distinctest distinction distinctive distinctively distinctly distinguish
  distinguishable distort distorter distortion distract distraction distraught distress distressingly distribute
  distribution distributor district distrust distrustful disturb disturbance disuse ditch dither ditto dittoes ditty
  dive diver diverge divergence divergent diverse diversify diversion diversity divert divest divide dividend divine
  diviner divinest divinity divisible division divisive divisor divorce divulge dizzier dizziest dizziness dizzy do
  docile dock doctor doctorate doctrine document documentary documentation dodge dodo doe doer dog doggedly doggerel
  doghouse dogma dogmata dogmatic dogwood doily doing doldrums dole doleful dolefully doll dollar dolly dolphin domain
  dome domestic domesticate domesticity domicile dominance dominant dominate domination dominion domino dominoes don
  donate donation done donkey donor donut doodle doom door doorman doormen doorstep doorway dope dopey dopier dopiest
  dopy dormant dormitory dorsal dos dose dot dote double doubly doubt doubtful doubtfully doubtless dough doughnut dour
  dourer dourest douse dove dowdier dowdiest dowdy down downcast downfall downgrade downhearted downhill downier
  downiest downpour downright downstairs downstream downtown downward downy dowry doze dozen drab drabber drabbest
  draconian draft draftier draftiest draftsman draftsmen drafty drag dragon dragonfly drain drainage drama dramatic
  dramatically dramatisation dramatise dramatist dramatization dramatize drank drape drapery drastic drastically draw
  drawback drawbridge drawer drawings drawl drawn dread dreadful dreadfully dream dreamer dreamier dreamiest dreamy
  drearier dreariest dreary dredge dregs drench dress dresser dressier dressiest dressings dressmaker dressy drew
  dribble dried drier dries driest drift driftwood drill drily drink drinkable drinker drip drive drivel driven driver
  driveway drizzle droll droller drollest drone drool droop drop dropout droppings dross drought drouth drouthes drove
  drown drowse drowsier drowsiest drowsiness drowsy drudge drudgery drug druggist drugstore drum drummer drumstick drunk
  drunkard drunken drunkenly drunker drunkest dry dryer dryest dryly dual dualism dub dubious dubiously duchess duck
  duckling duct dud dude due duel duet duff dug dugout duke dull duller dullest dully dulness duly dumb dumbbell dumber
  dumbest dumbfound dumfound dummy dump dumpier dumpiest dumpling dumpster dumpy dunce dune dung dungeon dunk dunno duo
  dupe duplex duplexes duplicate duplication duplicity durability durable duration duress during dusk duskier duskiest
  dusky dust dustbin dustier dustiest dustmen dustpan dusty dutiful dutifully duty duvet dwarf dwarves dwell dweller
  dwellings dwelt dwindle dye dyed dying dyked dyking dynamic dynamical dynamically dynamite dynamo dynasty dysentery
  dyslexia each eager eagerer eagerest eagerly eagle ear earache eardrum earl earlier earliest early earmark earn earner
  earnest earnestly earnings earrings earshot earth earthier earthiest earthlier earthliest earthly earthquake earthworm
  earthy ease easel easier easiest easily east easterly eastern eastward easy easygoing eat eaten eater eave eavesdrop
  ebb ebony eccentric eccentricity ecclesiastical echo echoes eclectic eclipse ecological ecologically ecologist ecology
  economic economical economically economise economist economize economy ecosystem ecstasy ecstatic ecumenical eczema
  eddy edge edger edgeways edgewise edgier edgiest edgy edible edict edifice edit edition editor editorial editorship
  educate education educational educator eel eerie eerier eeriest eery effect effective effectively effectual effeminate
  effervescent efficiency efficient efficiently effigy effort effortless effortlessly effusive effusively egalitarian
  egg eggplant ego egocentric egoism egotism egotist eh eigenvalue eight eighteen eighteenth eighth eightieth eighty
  either ejaculate ejaculation eject ejection eke eked eking elaborate elaborately elaboration elapse elastic elasticity
  elation elbow elder elderly eldest elect election elective elector electoral electorate electric electrical
  electrically electrician electricity electrify electrocute electrocution electrode electrolysis electromagnetic
  electron electronic electronically electrostatic elegance elegant elegantly elegy element elemental elementary
  elephant elevate elevation elevator eleven eleventh elf elicit eligibility eligible eliminate elimination elite
  elitism elitist elk ellipse ellipsis elliptic elliptical elm elongate elope elopement eloquence eloquent eloquently
  else elsewhere elucidate elude elusive elves em email emanate emancipate emancipation embalm embankment embargo
  embargoes embark embarrass embarrassment embassy embed embellish embellishment ember embezzle embezzlement embitter
  emblem embodiment embody emboss embrace embroider embroidery embryo embryonic emerald emerge emergence emergency
  emergent emigrant emigrate emigration eminence eminent eminently emir emissary emission emit emotion emotional
  emotionally emotive empathy emperor emphases emphasis emphasise emphasize emphatic emphatically emphysema empire
  empirical employ employe employee employer employment emporia emporium empower empress emptier emptiest emptiness
  empty emulate emulation emulator emulsion enable enact enactment enamel encapsulate encase enchant enchantment
  encircle enclose enclosure encode encompass encore encounter encourage encouragement encroach encrypted encryption
  encumber encumbrance encyclopaedia encyclopedia end endanger endear endearment endeavor endeavour endemic endings
  endive endless endlessly endorse endorsement endow endowment endurance endure endways enema enemata enemy energetic
  energetically energy enforce enforcement engage engagement engender engine engineer engrave engraver engravings
  engross engulf enhance enhancement enigma enigmatic enjoy enjoyable enjoyment enlarge enlargement enlighten
  enlightenment enlist enlistment enliven enmity enormity enormous enormously enough enquire enquiry enrage enrich
  enrichment enrol enroll enrollment enrolment ensemble enshrine ensign enslave ensue ensure entail entangle
  entanglement enter enterprise entertain entertainer entertainment enthral enthrall enthusiasm enthusiast enthusiastic
  enthusiastically entice enticement entire entirely entirety entitle entity entomologist entomology entrails entrance
  entrant entrap entreat entreaty entrench entropy entrust entry entwine enumerate enumeration enunciate enunciation
  envelop envelope enviable envious enviously environment environmental environmentally environs envisage envoy envy
  enzyme eon epaulet epaulette ephemeral epic epidemic epidermis epidermises epilepsy epileptic epilog epilogue episode
  epitaph epithet epitome epoch epsilon equal equalise equality equalize equally equanimity equate equation equator
  equatorial equestrian equilateral equilibrium equine equinox equinoxes equip equipment equitable equity equivalence
  equivalent equivalently equivocal era eradicate erase eraser erasure erect erection ergo ergonomic erode erosion
  erotic err errand errant erratic erratically erroneous erroneously error erstwhile erudite erupt eruption escalate
  escalation escalator escapade escape escapism escort esophagi esophagus esophaguses esoteric especial especially
  espionage essay essence essential essentially establish establishment estate esteem esthetic estimate estimation
  estrangement etch etches etchings eternal eternally eternity ether ethereal ethic ethical ethically ethnic ethos
  etiquette etymological etymology eulogise eulogize eulogy euphemism eureka euthanasia evacuate evacuation evade
  evaluate evaluation evangelical evangelism evangelist evangelistic evaporate evaporation evasion evasive eve even
  evener evenest evenings evenly event eventful eventual eventuality eventually ever evergreen everlasting evermore
  every everybody everyday everyone everything everywhere evict eviction evidence evident evidently evil eviler evilest
  eviller evillest evocative evoke evolution evolutionary evolve ewe exacerbate exact exacter exactest exactly
  exaggerate exaggeration exalt exaltation exam examination examine examiner example exasperate exasperation excavate
  excavation exceed exceedingly excel excellence excellent excellently except exception exceptional exceptionally
  excerpt excess excessive excessively exchange excise excitable excite excitement exclaim exclamation exclude exclusion
  exclusive exclusively excommunicate excommunication excrement excrete excruciating excursion excusable excuse
  executable execute execution executioner executive executor exemplary exemplify exempt exemption exercise exert
  exertion exhale exhaust exhaustion exhaustive exhibit exhibition exhilarate exhilaration exhort exhortation exhume
  exile exist existence existent existential existentially exit exodus exoduses exonerate exoneration exorbitant exotic
  expand expandable expanse expansion expansive expatriate expect expectancy expectant expectation expediency expedient
  expedite expedition expel expend expendable expenditure expense expensive experience experiment experimental
  experimentally experimentation expert expertise expertly expiration expire expiry explain explanation explanatory
  expletive explicable explicit explicitly explode exploit exploitation exploration explore explorer explosion explosive
  exponent exponential exponentially export exporter expose exposition exposure expound express expression expressive
  expressively expressly expressway expulsion exquisite extant extemporaneous extend extension extensive extensively
  extent exterior exterminate extermination external externally extinct extinction extinguish extinguisher extol extoll
  extort extortion extortionate extra extract extraction extracurricular extradite extradition extraneous
  extraordinarily extraordinary extrapolate extrapolation extraterrestrial extravagance extravagant extravagantly
  extravert extreme extremely extremer extremest extremist extremity extricate extrovert exuberance exuberant exude
  exult exultant exultation eye eyeball eyebrow eyed eyelash eyelid eyesight eyesore eyewitness eying fable fabric
  fabricate fabrication fabulous facade face faceless facet facetious facial facile facilitate facility facsimile fact
  faction factor factorial factorisation factorization factory factual factually faculty fad fade faeces faggot fagot
  fail failings failure faint fainter faintest faintly fair fairer fairest fairly fairy faith faithful faithfully
  faithless fake falcon fall fallacious fallacy fallen fallible fallout false falsehood falsely falser falsest falsetto
  falsification falsify falsity falter fame familiar familiarise familiarity familiarize family famine famous fan
  fanatic fanatical fancier fanciest fanciful fancy fanfare fang fantastic fantastically fantasy far faraway farce fare
  farewell farm farmer farmland farther farthest fascinate fascination fascism fascist fashion fashionable fashionably
  fast fasten fastener fastenings faster fastest fastidious fat fatal fatalistic fatality fatally fate fateful father
  fatherhood fatherland fatherly fathom fatigue fatten fatter fattest fattier fattiest fatty fatuous faucet fault
  faultier faultiest faultless faulty fauna faunae favor favorable favorably favorite favoritism favour favourable
  favourably favourite favouritism fawn faze fear fearful fearfully fearless fearlessly fearsome feasibility feasible
  feast feat feather featherier featheriest feathery feature feces fed federal federalism federalist federation fee
  feeble feebler feeblest feed feedback feeder feel feeler feelings feet feign feint feline fell feller fellest fellow
  fellowship felon felony felt female feminine femininity feminism feminist fen fence fend fender ferment fermentation
  fern ferocious ferociously ferocity ferret ferry fertile fertilisation fertilise fertiliser fertility fertilization
  fertilize fertilizer fervent fervently fervor fervour fester festival festive festivity festoon fetch feted fetich
  fetid feting fetish fetter fetus fetuses feud feudal feudalism fever feverish feverishly few fewer fewest fez fezes
  fezzes fiasco fiascoes fib fibber fiber fiberglass fibre fibreglass fiche fickle fickler ficklest fiction fictional
  fictitious fiddle fiddler fiddly fidelity fidget fidgety field fiend fiendish fiendishly fierce fiercely fiercer
  fiercest fierier fieriest fiery fiesta fifteen fifteenth fifth fiftieth fifty fig fight fighter figment figurative
  figuratively figure figurehead filament filch file filet fill filler fillet filly film filmier filmiest filmy filter
  filth filthier filthiest filthy fin final finale finalise finalist finality finalize finally finance financial
  financially financier finch find findings fine finely finer finesse finest finger fingernail fingerprint fingertip
  finickier finickiest finicky finish finite fir fire firearm firecracker firefighter firefly fireman firemen fireplace
  fireproof fireside firewood firework firm firmer firmest firmly firmware first firsthand firstly fiscal fish fisher
  fisherman fishermen fishery fishes fishier fishiest fishy fission fissure fist fit fitful fitter fittest fittings five
  fiver fix fixable fixation fixes fixture fizz fizzes fizzle fizzy flabbier flabbiest flabby flag flagpole flagrant
  flagrantly flagship flagstone flail flair flak flake flakier flakiest flaky flamboyance flamboyant flamboyantly flame
  flamingo flamingoes flammable flank flannel flap flapjack flare flash flashback flasher flashest flashier flashiest
  flashlight flashy flask flat flatly flatten flatter flatterer flattery flattest flaunt flavor flavorings flavour
  flavourings flaw flawless flawlessly flea fleck fled fledged fledgeling fledgling flee fleece fleecier fleeciest
  fleecy fleet fleeter fleetest flesh fleshier fleshiest fleshy flew flex flexes flexibility flexible flexibly flick
  flicker flied flier flies fliest flight flightier flightiest flightless flighty flimsier flimsiest flimsiness flimsy
  flinch fling flint flip flippant flipper flippest flirt flirtation flirtatious flit float flock flog flood flooder
  floodlight floor flop floppier floppiest floppy flora florae floral florid florist floss flotilla flounce flounder
  flour flourish flout flow flower flowerier floweriest flowery flown flu fluctuate fluctuation flue fluency fluent
  fluently fluff fluffier fluffiest fluffy fluid fluke flung flunk flunkey flunkie flunky fluorescent flurry flush
  flusher flushest fluster flute flutist flutter flux fluxes fly flyer flyover foal foam foamier foamiest foamy focal
  foci focus focuses focusses fodder foe foetal foetus foetuses fog fogey foggier foggiest foggy foghorn fogy foible
  foil foist fold folder foliage folk folklore folksier folksiest folksy follow follower followings folly foment fond
  fonder fondest fondle fondly font food foodstuff fool foolhardier foolhardiest foolhardy foolish foolishly foolproof
  foot footage football foothill foothold footings footlights footnote footpath footprint footstep footstool footwear
  footwork for fora forage foray forbad forbade forbear forbearance forbid forbidden forbiddings forbore forborne force
  forceful forcefully forceps forcible forcibly ford fore forearm forebode forebodings forecast forefather forefinger
  forefront forego foregoes foregone foreground forehead foreign foreigner foreleg foreman foremen foremost forensic
  foreplay forerunner foresaw foresee foreseeable foreseen foreshadow foresight foreskin forest forestall forestry
  foreswear foreswore foresworn foretaste foretell forethought foretold forever forewarn forewent foreword forfeit
  forgave forge forger forgery forget forgetful forgive forgiven forgo forgoes forgone forgot forgotten fork forlorn
  form formal formalise formality formalize formally format formation formative former formerly formidable formless
  formula formulae formulate formulation fornication forsake forsaken forsook forswear forswore forsworn fort forte
  forth forthcoming forthright forthwith fortieth fortification fortify fortitude fortnight fortnightly fortress
  fortuitous fortunate fortunately fortune forty forum forward forwarder forwardest forwent fossil fossilise fossilize
  foster fought foul fouler foulest found foundation founder foundling foundry fount fountain four fourteen fourteenth
  fourth fowl fox foxes foxier foxiest foxy foyer fracas fracases fractal fraction fractional fracture fragile fragility
  fragment fragmentary fragmentation fragrance fragrant frail frailer frailest frailty frame framework franc franchise
  frank franker frankest frankfurter frankly frantic frantically fraternal fraternise fraternity fraternize fraud
  fraudulent fraudulently fraught fray freak freckle free freedom freehand freelance freely freer freest freeway freeze
  freezer freight freighter french frenzy frequency frequent frequenter frequentest frequently fresh freshen fresher
  freshest freshly freshman freshmen freshwater fret fretful fretfully friar friction fried friend friendlier
  friendliest friendliness friendly friendship fries frieze frigate fright frighten frighteningly frightful frightfully
  frigid frigidity frill frillier frilliest frilly fringe frisk friskier friskiest frisky fritter frivolity frivolous
  frizzier frizziest frizzy fro frock frog frolic frolicked frolicking from frond front frontage frontal frontier frost
  frostbit frostbite frostbitten frostier frostiest frostings frosty froth frothier frothiest frothy frown froze frozen
  frugal frugality frugally fruit fruitful fruitier fruitiest fruition fruitless fruitlessly fruity frustrate
  frustration fry fudge fuel fugitive fulcra fulcrum fulfil fulfill fulfillment fulfilment full fuller fullest fully
  fulness fumble fume fumigate fumigation fun function functional functionality functionally fund fundamental
  fundamentalism fundamentalist fundamentally funeral fungi fungicide fungus funguses funnel funner funnest funnier
  funniest funnily funny fur furious furiously furl furlong furlough furnace furnish furnishings furniture furor furrier
  furriest furrow furry further furthermore furthest furtive furtively fury fuse fuselage fusion fuss fusses fussier
  fussiest fussy futile futility future futuristic fuze fuzz fuzzes fuzzier fuzziest fuzzy gab gable gadget gag gage
  gaiety gaily gain gainful gait gal gala galactic galaxy gale gall gallant gallantry gallery galley gallivant gallon
  gallop gallows gallowses galore galvanise galvanize gambit gamble gambler game gamer gamest gamma gamut gander gang
  gangling gangplank gangrene gangster gangway gap gape garage garb garbage garble garden gardener gardenia gargle
  gargoyle garish garland garlic garment garnet garnish garret garrison garrulous garter gas gaseous gases gash gashes
  gasket gasolene gasoline gasp gasses gastric gate gateway gather gatherings gaudier gaudiest gaudy gauge gaunt gaunter
  gauntest gauntlet gauze gave gavel gawk gawkier gawkiest gawky gay gayer gayest gayety gayly gaze gazelle gazette gear
  gee geed geese gel gelatin gelatine geld geldings gelt gem gender gene genealogical genealogy genera general
  generalisation generalise generality generalization generalize generally generate generation generator generic
  generosity generous generously geneses genesis genetic genetically geneticist genial genially genie genii genital
  genius geniuses genocide genre gent gentile gentility gentle gentleman gentlemen gentler gentlest gently gentry
  genuine genuinely genus genuses geographic geographical geographically geography geological geologist geology
  geometric geometry geranium gerbil germ germicide germinate germination gestation gesticulate gesture get getaway
  geyser ghastlier ghastliest ghastly ghetto ghettoes ghost ghostlier ghostliest ghostly ghoul giant gibber gibberish
  gibe giddier giddiest giddiness giddy gift gig gigantic giggle gild gill gilt gimme gimmick gin ginger gingerbread
  gingerly gingham giraffe girder girdle girl girlfriend girlhood girlish girth gist give given gizzard glacial glacier
  glad gladden gladder gladdest glade gladiator gladly glamor glamorise glamorize glamorous glamour glamourize
  glamourous glance gland glandular glare glass glassier glassiest glassware glassy glaze gleam glean glee glen glib
  glibber glibbest glibly glide glider glimmer glimpse glint glisten glitter gloat global globally globe globular
  globule gloom gloomier gloomiest gloomy glorification glorify glorious gloriously glory gloss glossary glossier
  glossiest glossy glove glow glower glucose glue glum glummer glummest glut glutton gluttony glycerin glycerine gnarl
  gnash gnat gnaw gnawn gnome gnu go goad goal goalie goalkeeper goat goatee gob gobble goblet goblin god godchild
  godchildren goddess godfather godless godlier godliest godlike godly godmother godparent godsend goes goggle going
  gold golden goldener goldenest goldfish goldsmith golf golfer gondola gone goner gong gonna goo good goodby goodbye
  goodie goodnight goodwill goody gooey goof goofier goofiest goofy gooier gooiest goon goose gopher gore gorge gorgeous
  gorier goriest gorilla gory gosh gosling gospel gossamer gossip got gotten gouge goulash gourd gourmet gout govern
  governess government governmental governor gown grab grabber grace graceful gracefully graceless gracious graciously
  gradation grade grader gradient gradual gradually graduate graduation graffiti graffito graft grain gram grammar
  grammatical grammatically gramophone grand grandchild grandchildren granddaughter grander grandest grandeur
  grandfather grandiose grandly grandmother grandparent grandson grandstand granite grannie granny granola grant
  granular granule grape grapefruit grapevine graph graphic graphical graphically graphite grapple grasp grass
  grasshopper grassier grassiest grassy grate grateful gratefully grater gratification gratify gratings gratitude
  gratuitous gratuitously gratuity grave gravel gravely graven graver gravest gravestone graveyard gravitate gravitation
  gravitational gravity gravy gray grayer grayest graze grease greasier greasiest greasy great greater greatest greatly
  greed greedier greediest greedily greediness greedy green greenback greener greenery greenest greenhorn greenhouse
  greet greetings gregarious gremlin grenade grew grey greyer greyest greyhound grid griddle gridiron grief grievance
  grieve grievous grill grille grim grimace grime grimier grimiest grimly grimmer grimmest grimy grin grind grinder
  grindstone grip gripe grislier grisliest grisly gristle grit grittier grittiest gritty grizzled grizzlier grizzliest
  grizzly groan grocer grocery groggier groggiest groggy groin groom groove groovier grooviest groovy grope gross
  grosser grossest grossly grotesque grotto grottoes grouch grouchier grouchiest grouchy ground groundless groundwork
  group grouper groupings grouse grove grovel grow grower growl grown growth grub grubbier grubbiest grubby grudge gruel
  gruellings gruesome gruesomer gruesomest gruff gruffer gruffest gruffly grumble grumpier grumpiest grumpy grunt
  guarantee guarantor guard guardian gubernatorial guerilla guerrilla guess guessable guesswork guest guffaw guidance
  guide guidebook guideline guild guile guillotine guilt guiltier guiltiest guiltily guiltless guilty guinea guise
  guitar guitarist gulch gulf gull gullet gulley gullible gully gulp gum gumdrop gummier gummiest gummy gumption gun
  gunfire gunman gunmen gunner gunpowder gunshot guppy gurgle guru gush gusher gushes gust gustier gustiest gusty gut
  gutter guy guzzle gybe gym gymnasia gymnasium gymnast gymnastics gynecologist gynecology gyrate gyration gyroscope ha
  habit habitable habitat habitation habitual habitually hack hacker hackney hacksaw had haddock haemoglobin haemophilia
  haemorrhage hag haggard haggle hah hail hailstone hair haircut hairdo hairdresser hairier hairiest hairline hairy hale
  haler halest half halfway halibut hall hallelujah hallmark hallucination hallway halo haloes halon halt halter halve
  ham hamburger hamlet hammer hammock hamper hamster hamstring hamstrung hand handbag handbook handcuff handedness
  handful handicap handicraft handier handiest handiwork handkerchief handkerchieves handle handlebar handler handmade
  handout handrail handsful handshake handsome handsomer handsomest handwriting handy hang hangar hanger hangings
  hangout hangover hanker haphazard hapless happen happenings happier happiest happily happiness happy harangue harass
  harassment harbor harbour hard hardback harden harder hardest hardier hardiest hardline hardliner hardly hardship
  hardware hardwood hardy hare harebrained harem hark harlot harm harmful harmfully harmless harmlessly harmonic
  harmonica harmonious harmonise harmonize harmony harness harp harpist harpoon harpsichord harrow harry harsh harsher
  harshest harshly hart harvest harvester has hash hashes hassle haste hasten hastier hastiest hastily hasty hat hatch
  hatchet hate hateful hatefully hatred haughtier haughtiest haughtily haughtiness haughty haul haunt have haven havoc
  hawk hay haystack haywire hazard hazardous haze hazel hazier haziest hazy he head headache header headfirst headier
  headiest headings headland headlight headline headlong headmaster headphone headquarter headrest headroom headstone
  headstrong headway heady heal healer health healthcare healthful healthier healthiest healthy heap hear heard hearings
  hearsay hearse heart heartache heartbeat heartbreak heartbroken heartburn hearten heartfelt hearth heartier heartiest
  heartily heartless hearty heat heatedly heater heath heathen heather heave heaven heavenlier heavenliest heavenly
  heavier heaviest heavily heaviness heavy heavyweight heckle heckler hectic hedge hedgehog heed heedless heel heftier
  heftiest hefty heifer height heighten heinous heir heirloom held helicopter heliport helium hell hellish hello helm
  helmet help helper helpful helpfully helpings helpless helplessly hem hemisphere hemlock hemoglobin hemophilia
  hemorrhage hemp hen hence henceforth henchman henchmen hepatitis her herald herb herbivorous herd here hereabouts
  hereafter hereby hereditary heredity herein heresy heretic heretical herewith heritage hermaphrodite hermit hernia
  herniae hero heroes heroic heroin heroine heroism heron herpes herrings herself hes hesitancy hesitant hesitate
  hesitation heterogeneous heterosexual heterosexuality heuristic hew hewn hexadecimal hexagon hexagonal hey heyday hi
  hiatus hiatuses hibernate hibernation hiccup hick hickory hid hidden hide hideaway hideous hideously hierarchical
  hierarchy hieroglyphic high highbrow higher highest highjack highland highlight highly highway hijack hike hiker
  hilarious hilarity hill hillbilly hillier hilliest hillside hilly hilt him himself hind hinder hindrance hindsight
  hinge hint hinterland hip hipper hippest hippie hippopotami hippopotamus hippopotamuses hippy hire his hisses
  histogram historian historic historical historically history hit hitch hitchhike hitchhiker hither hitherto hive ho
  hoard hoarder hoarse hoarser hoarsest hoax hoaxes hobbit hobble hobby hobbyhorse hobgoblin hobnob hobo hoboes hock
  hockey hodgepodge hoe hoed hog hoist hold holder holdup hole holiday holier holiest holiness holler hollow hollower
  hollowest holly holocaust holster holy homage home homeland homeless homelier homeliest homely homemade homesick
  homespun homestead homeward homework homey homicidal homicide homie homier homiest homogeneous homogenise homogenize
  homonym homophobic homosexual homosexuality homy hone honest honester honestest honestly honesty honey honeycomb
  honeymoon honeysuckle honied honk honor honorable honorary honour honourable hood hoodlum hoodwink hoof hook hoop
  hoorah hooray hoot hooter hooves hop hope hopeful hopefully hopeless hopelessly hopper hopscotch horde horizon
  horizontal horizontally hormone horn hornet hornier horniest horny horoscope horrendous horrendously horrible horribly
  horrid horrific horrify horror horse horseback horseman horseplay horsepower horseradish horseshoe horticultural
  horticulture hose hosiery hospitable hospital hospitalisation hospitalise hospitality hospitalization hospitalize host
  hostage hostel hostess hostile hostility hot hotbed hotel hothead hotly hotter hottest hound hour hourglass hourly
  house houseboat household housekeeper housewarming housewife housewives housework housings hove hovel hover how
  however howl hub hubbub huddle hue hued huff huffier huffiest huffy hug huge hugely huger hugest huh hulk hull
  hullabaloo hum human humane humanely humaner humanest humanise humanism humanist humanitarian humanity humanize
  humanly humble humbler humblest humbly humbug humdrum humid humidify humidity humiliate humiliation humility
  hummingbird humor humorist humorous humorously humour hump hunch hunchback hundred hundredth hung hunger hungrier
  hungriest hungrily hungry hunk hunt hunter hurdle hurl hurrah hurray hurricane hurriedly hurry hurt hurtful hurtle
  husband hush hushes husk huskier huskiest huskily huskiness husky hustle hustler hut hutch hyacinth hyaena hybrid
  hydrant hydraulic hydroelectric hydrogen hydroplane hyena hygiene hygienic hymn hymnal hyperbole hypertension hyphen
  hyphenate hyphenation hypnosis hypnotic hypnotise hypnotism hypnotist hypnotize hypochondria hypochondriac hypocrisy
  hypocrite hypocritical hypotenuse hypotheses hypothesis hypothesise hypothesize hypothetical hysteria hysteric
  hysterical hysterically ice iceberg icebreaker iced icicle icier iciest icing icon icy id idea ideal idealise idealist
  idealistic idealize ideally identical identically identifiable identification identifier identify identity ideological
  ideologically ideology idiocy idiom idiomatic idiosyncrasy idiosyncratic idiot idiotic idle idler idlest idly idol
  idolise idolize idyllic if ifs igloo ignite ignition ignorance ignorant ignore iguana ii iii ikon ilk ill illegal
  illegally illegible illegibly illegitimate illicit illiteracy illiterate illnesses illogical illuminate illumination
  illusion illusory illustrate illustration illustrative illustrator illustrious image imagery imaginable imaginary
  imagination imaginative imagine imbalance imbecile imbed imitate imitation imitative imitator immaculate immaculately
  immaterial immature immaturity immeasurable immeasurably immediate immediately immense immensely immensity immerse
  immersion immigrant immigrate immigration imminent imminently immobile immobilise immobilize immoral immorality
  immortal immortality immovable immune immunisation immunise immunity immunization immunize imp impact impair
  impairment impale impart impartial impartiality impartially impassable impasse impassioned impassive impatience
  impatient impatiently impeach impeccable impedance impede impediment impel impend impenetrable imperative
  imperceptible imperceptibly imperfect imperfection imperfectly imperial imperialism imperialist imperil impersonal
  impersonally impersonate impersonation impertinence impertinent impervious impetuous impetuously impetus impetuses
  impinge impish implacable implant implausible implement implementable implementation implementer implicate implication
  implicit implicitly implore imply impolite import importance important importantly importation impose imposition
  impossibility impossible impossibly imposter impostor impotence impotent impound impoverish impractical imprecise
  impregnable impregnate impress impression impressionable impressive impressively imprint imprison imprisonment
  improbability improbable improbably impromptu improper improperly impropriety improve improvement improvisation
  improvise impudence impudent impulse impulsive impulsively impunity impure impurer impurest impurity in inability
  inaccessible inaccuracy inaccurate inaction inactive inactivity inadequacy inadequate inadequately inadmissible
  inadvertent inadvertently inadvisable inalienable inane inaner inanest inanimate inapplicable inappropriate
  inarticulate inasmuch inaudible inaugural inaugurate inauguration inauspicious inborn inbred inbreed inbuilt
  incalculable incandescence incandescent incantation incapable incapacitate incapacity incarcerate incarceration
  incarnate incarnation incendiary incense incentive inception incessant incessantly incest incestuous inch inches
  incidence incident incidental incidentally incinerate incinerator incision incisive incisor incite incitement
  inclination incline inclose inclosure include inclusion inclusive incognito incoherence incoherent incoherently income
  incomparable incompatibility incompatible incompatibly incompetence incompetent incomplete incomprehensible
  inconceivable inconclusive incongruity incongruous inconsequential inconsiderable inconsiderate inconsistency
  inconsistent inconsolable inconspicuous inconvenience inconvenient inconveniently incorporate incorporation incorrect
  incorrectly incorrigible increase increasingly incredible incredibly incredulity incredulous increment incremental
  incriminate incubate incubation incubator incumbent incur incurable indebted indecency indecent indecision indecisive
  indeed indefensible indefinable indefinite indefinitely indelible indelibly indelicate indent indentation independence
  independent independently indescribable indestructible indeterminate index indexes indicate indication indicative
  indicator indices indict indictment indifference indifferent indigenous indigestible indigestion indignant indignantly
  indignation indignity indigo indirect indirection indirectly indiscreet indiscretion indiscriminate indiscriminately
  indispensable indisposed indisputable indistinct indistinguishable individual individualism individualist
  individuality individually indivisible indoctrinate indoctrination indolence indolent indomitable indoor indorse
  indorsement induce inducement induct induction indulge indulgence indulgent industrial industrialisation industrialise
  industrialist industrialization industrialize industrious industry inedible ineffective ineffectual inefficiency
  inefficient inefficiently inelegant ineligible inept ineptitude inequality inert inertia inertial inescapable
  inevitable inevitably inexact inexcusable inexhaustible inexorable inexorably inexpensive inexperience inexplicable
  inexplicably inextricably infallible infamous infamy infancy infant infantile infantry infatuation infeasible infect
  infection infectious infelicity infer inference inferior inferiority inferno infertile infest infestation infidel
  infidelity infield infiltrate infiltration infinite infinitely infinitesimal infinitive infinity infirm infirmary
  infirmity infix inflame inflammable inflammation inflammatory inflatable inflate inflation inflationary inflection
  inflexible inflict influence influential influenza influx influxes info inform informal informality informally
  informant information informational informative informer infraction infrared infrastructure infrequent infrequently
  infringe infringement infuriate infuse infusion ingenious ingeniously ingenuity ingest ingrain ingratiate ingratitude
  ingredient inhabit inhabitant inhale inhaler inherent inherently inherit inheritance inhibit inhibition inhospitable
  inhuman inhumane inhumanity initial initialisation initialise initialization initialize initially initiate initiation
  initiative initiator inject injection injunction injure injurious injury injustice ink inkier inkiest inkling inky
  inlaid inland inlay inlet inmate inn innards innate inner innermost innings innkeeper innocence innocent innocently
  innocuous innovation innovative innuendo innuendoes innumerable inoculate inoculation inoffensive inoperative
  inopportune inordinate input inquest inquire inquiry inquisition inquisitive ins insane insanely insaner insanest
  insanity insatiable inscribe inscription inscrutable insect insecticide insecure insecurity insensitive insensitivity
  inseparable insert insertion inside insider insidious insight insigne insignia insignificance insignificant insincere
  insincerely insincerity insinuate insinuation insipid insist insistence insistent insofar insolence insolent insoluble
  insolvency insolvent insomnia inspect inspection inspector inspiration inspire instability instal install installation
  installment instalment instance instant instantaneous instantaneously instantly instead instep instigate instigation
  instil instill instinct instinctive institute institution institutional institutionalise institutionalize instruct
  instruction instructive instructor instrument instrumental insubordinate insubordination insubstantial insufferable
  insufficient insufficiently insular insulate insulation insulator insulin insult insurance insure insurer insurgent
  insurmountable insurrection intact intake intangible integer integral integrate integration integrity intellect
  intellectual intellectually intelligence intelligent intelligently intelligible intelligibly intend intense intensely
  intenser intensest intensify intensity intensive intent intention intentional intentionally inter interact interaction
  interactive interactively intercede intercept interception interchange interchangeable intercom interconnect
  intercontinental intercourse interdependence interdependent interest interestingly interface interfere interference
  interim interior interject interjection interlock interloper interlude intermarriage intermarry intermediary
  intermediate interment interminable interminably intermingle intermission intermittent intermittently intern internal
  internally international internationally interne internet interplanetary interplay interpolation interpose interpret
  interpretation interpreter interracial interrogate interrogation interrogator interrupt interruption intersect
  intersection intersperse interstate interstellar intertwine interval intervene intervention interview interviewer
  interweave interwove interwoven intestinal intestine intimacy intimate intimately intimation intimidate intimidation
  into intolerable intolerably intolerance intolerant intonation intoxicate intoxication intractable intramural
  intransitive intravenous intravenouses intrench intrepid intricacy intricate intrigue intrinsic intrinsically
  introduce introduction introductory introspective introvert intrude intruder intrusion intrusive intrust intuition
  intuitive intuitively inundate inundation invade invader invalid invalidate invaluable invariable invariably invariant
  invasion invective invent invention inventive inventor inventory inverse inversely inversion invert invertebrate
  invest investigate investigation investigator investment investor inveterate invigorate invincible invisibility
  invisible invisibly invitation invite invocation invoice invoke involuntarily involuntary involve involvement
  invulnerable inward inwardly iodine ion iota irascible irate ire iridescence iridescent iris irises irk iron ironic
  ironically irony irradiate irrational irrationally irreconcilable irrefutable irregular irregularity irrelevance
  irrelevant irreparable irreplaceable irrepressible irreproachable irresistible irrespective irresponsibility
  irresponsible irretrievable irretrievably irreverence irreverent irreversible irrevocable irrevocably irrigate
  irrigation irritability irritable irritably irritant irritate irritation is island islander isle isolate isolation
  issue isthmi isthmus isthmuses it italic italicise italicize itch itches itchier itchiest itchy item itemise itemize
  iterate iteration iterative itinerant itinerary its itself iv ivies ivory ivy ix jab jabber jack jackal jackass
  jackdaw jacket jackknife jackknives jackpot jade jagged jaggeder jaggedest jaguar jail jailer jailor jalopy jam jamb
  jamboree jangle janitor jar jargon jaundice jaunt jauntier jauntiest jauntily jaunty javelin jaw jawbone jay jaywalk
  jaywalker jazz jazzes jealous jealously jealousy jeans jeer jell jelly jellyfish jeopardise jeopardize jeopardy jerk
  jerkier jerkiest jerky jersey jest jester jet jettison jetty jewel jeweler jeweller jewelry jibe jiffy jig jiggle
  jigsaw jigsawn jilt jingle jinx jinxes jitterier jitteriest jitters jittery job jockey jocular jog jogger join joint
  jointly joke joker jollier jolliest jolly jolt jostle jot journal journalism journalist journey jovial jovially joy
  joyful joyfuller joyfullest joyfully joyous joyously joystick jubilant jubilation jubilee judge judgement judgment
  judicial judicially judiciary judicious judiciously judo jug juggernaut juggle juggler jugular juice juicier juiciest
  juicy jumble jumbo jump jumper jumpier jumpiest jumpy junction juncture jungle junior juniper junk junket junkie junky
  junta jurisdiction juror jury just juster justest justice justifiable justifiably justification justify justly jut
  jute juvenile juxtapose juxtaposition kaleidoscope kangaroo karat karate kayak keel keen keener keenest keenly keep
  keeper keepsake keg kelp ken kennel kept kerchief kerchieves kernel kerosene kerosine ketchup kettle key keyboard
  keyhole keynote keystone keystroke keyword khaki kick kickback kickoff kid kidnap kidnaper kidnapper kidney kill
  killer killings kiln kilo kilobyte kilogram kilometer kilometre kilowatt kilt kimono kin kind kinda kinder
  kindergarten kindest kindle kindlier kindliest kindly kindnesses kindred kinfolk king kingdom kingfisher kink kinkier
  kinkiest kinky kinship kiosk kipper kiss kisses kit kitchen kitchenette kite kitten kitty kiwi knack knacker knapsack
  knead knee kneecap kneel knelt knew knickers knife knight knighthood knit knives knob knock knocker knockout knoll
  knot knottier knottiest knotty know knowingly knowings knowledge knowledgeable known knuckle koala kosher kowtow kudos
  lab label labor laboratory laborer laborious laboriously labour labourer labyrinth lace lacerate laceration lacier
  laciest lack lackluster lacklustre lacquer lacrosse lacy lad ladder lade laden ladle lady ladybug ladylike lag lager
  laggard lagoon laid lain lair lake lamb lambda lame lament lamentable lamentation lamer lamest lamp lampoon lance land
  lander landings landlady landlocked landlord landmark landowner landscape landslid landslidden landslide lane language
  languid languish languor languorous lankier lankiest lanky lantern lap lapel lapse larceny lard large largely larger
  largest lark larva larvae larynges laryngitis larynx larynxes lascivious laser lash lashes lass lasses last lastly
  latch late lately latent later lateral latest latex lath lathe lather latitude latrine latter lattice laud laudable
  laugh laughable laughingstock laughter launch launcher launder laundry laureate laurel lava lavatory lavender lavish
  lavisher lavishest law lawful lawless lawmaker lawn lawsuit lawyer lax laxative laxer laxest laxity lay layer layman
  laymen layout lazier laziest laziness lazy leach lead leaden leader leadership leaf leafier leafiest leaflet leafy
  league leak leakage leaky lean leaner leanest leap leapfrog leapt learn learnt lease leash least leather leathery
  leave lectern lecture lecturer led ledge ledger lee leech leek leer leerier leeriest leery leeway left lefter leftest
  leftmost leg legacy legal legalise legalistic legality legalize legally legend legendary leggin leggings legibility
  legible legibly legion legislate legislation legislative legislator legislature legitimacy legitimate legitimately
  legume leisure leisurely lemme lemon lemonade lend length lengthen lengthier lengthiest lengthwise lengthy leniency
  lenient lens lenses lent lentil leopard leotard leper leprosy lept lesbian lesion less lessen lesser lesson lest let
  letdown lethal lethargic lethargy letter letterhead lettuce letup leukemia levee level lever leverage levity levy lewd
  lewder lewdest lexica lexical lexicon liability liable liaison liar libel libellous libelous liberal liberalisation
  liberalise liberalism liberalization liberalize liberally liberate liberation libertarian liberty librarian library
  libretto lice licence license lichen lick licorice lid lie lied lieu lieutenant life lifeboat lifeforms lifeguard
  lifeless lifelike lifeline lifelong lifespan lifestyle lifetime lift ligament ligature light lighten lighter lightest
  lighthouse lightly lightning lightweight lii likable like likeable likelier likeliest likelihood likely liken
  likenesses liker likest likewise lilac lilt lily limb limber limbo lime limelight limerick limestone limit limitation
  limitless limousine limp limper limpest linchpin line lineage linear linearly linefeed linen liner linger lingerie
  lingo lingoes linguist linguistic liniment linings link linkage linker linoleum lint lion lioness lip lipstick liquefy
  liqueur liquid liquidate liquidation liquify liquor lisp list listen listener listings listless lit litany liter
  literacy literal literally literary literate literature lithe lither lithest lithium litigation litre litter litterbug
  little littler littlest liturgical liturgy livable live liveable livelier liveliest livelihood liveliness lively liven
  liver livest livestock livid livings lix lizard llama load loadable loader loaf loafer loam loan loath loathe
  loathings loathsome loaves lob lobby lobbyist lobe lobotomy lobster local locale localise locality localize locally
  locate location lock locker locket locksmith locomotion locomotive locust lodge lodger lodgings loft loftier loftiest
  loftiness lofty log logarithm logarithmic logger logic logical logically logician logo loin loincloth loiter loiterer
  loll lollipop lollypop lone lonelier loneliest loneliness lonely lonesome long longer longest longevity longhand
  longings longish longitude longitudinal longshoreman longshoremen look lookout loom loon looney looneyier looneyies
  loonie loonier looniest loony loop loophole loose loosely loosen looser loosest loot lop lope lopsided lord lore lorry
  lose loser loss losses lost lot loth lotion lottery lotus lotuses loud louder loudest loudly loudspeaker lounge louse
  lousier lousiest lousy lovable love loveable lovelier loveliest loveliness lovely lover lovingly low lowdown lower
  lowest lowlier lowliest lowly loyal loyaler loyalest loyaller loyallest loyalty lozenge lubricant lubricate
  lubrication lucid luck luckier luckiest luckily lucky lucrative ludicrous ludicrously lug luggage lukewarm lull
  lullaby lumber lumberjack luminary luminous lump lumpier lumpiest lumpy lunacy lunar lunatic lunch luncheon lunchtime
  lung lunge lupin lupine lurch lure lurid lurk luscious lush lusher lushes lushest lust luster lustier lustiest lustre
  lustrous lusty lute luxuriant luxuriate luxurious luxury lvi lvii lxi lxii lxiv lxix lxvi lxvii lye lying lymph
  lymphatic lynch lynchpin lyre lyric lyrical ma macabre macaroni macaronies mace machete machine machinery machinist
  macho macintosh mackerel macroscopic mad madam madame madcap madden madder maddest made madhouse madly madman madmen
  maelstrom magazine magenta maggot magic magical magically magician magistrate magnanimity magnanimous magnanimously
  magnate magnesium magnet magnetic magnetise magnetism magnetize magnificence magnificent magnify magnitude magnolia
  magnum magpie mahogany maid maiden mail mailbox mailboxes mailman mailmen maim main mainframe mainland mainline mainly
  mainstay mainstream maintain maintainability maintainable maintainer maintenance maize majestic majestically majesty
  major majority make maker makeshift makeup maladjusted malady malaria male malevolence malevolent malformed
  malfunction malice malicious maliciously malign malignancy malignant mall mallard malleable mallet malnutrition
  malpractice malt maltreat mama mamma mammal mammalian mammoth man manacle manage manageable management manager
  managerial mandate mandatory mandible mandolin mane maneuver mange manger mangier mangiest mangle mango mangoes
  mangrove mangy manhandle manhole manhood mania maniac maniacal manic manicure manicurist manifest manifestation
  manifestly manifesto manifestoes manifold manipulate manipulation mankind manlier manliest manliness manly mannequin
  manner mannerism mannish manor manpower mansion manslaughter mantel mantelpiece mantle mantlepiece manual manually
  manufacture manufacturer manure manuscript many map maple mapper mappings mar marathon marble march marcher mare
  margarine margin marginal marginally maria marigold marihuana marijuana marina marinate marine mariner marionette
  marital maritime mark markedly marker market marketable marketplace markings marksman marksmen marmalade maroon
  marquee marriage marrow marry marsh marshal marshier marshiest marshmallow marshy marsupial mart martial martin martyr
  martyrdom marvel marvellous marvelous mas mascara mascot masculine mash mashes mask masochist mason masonry masquerade
  massacre massage masses massive massively mast master masterful masterly mastermind masterpiece mastery masticate
  masturbation mat matador match matchbook matchless matchmaker mate material materialise materialism materialist
  materialistic materialize maternal maternity math mathematical mathematically mathematician mathematics matriarch
  matriarchal matrices matriculate matriculation matrimonial matrimony matrix matrixes matron matronly matt matte matter
  mattress mature maturer maturest maturity maudlin maul mausolea mausoleum mauve maverick maxim maxima maximal maximise
  maximize maximum may maybe mayhem mayonnaise mayor maze me meadow meager meagre meal mealier mealiest mealy mean
  meander meaner meanest meaningful meaningless meanings meant meantime meanwhile measles measlier measliest measly
  measurable measure measurement meat mechanic mechanical mechanically mechanise mechanism mechanize medal medallion
  meddle meddler meddlesome media mediaeval median mediate mediation mediator medical medically medicate medication
  medicinal medicine medieval mediocre mediocrity meditate meditation medium medley meek meeker meekest meekly meet
  meetings megabyte megalomaniac megaphone megaton melancholy mellow mellower mellowest melodic melodious melodrama
  melodramatic melody melon melt member membership membrane memento mementoes memo memoir memorable memorably memoranda
  memorandum memorial memorise memorize memory men menace menagerie mend menial menopause menstrual menstruate
  menstruation mental mentality mentally menthol mention mentor menu meow mercantile mercenary merchandise merchandize
  merchant merciful mercifully merciless mercilessly mercury mercy mere merely merest merge merger meridian meringue
  merit mermaid merrier merriest merrily merriment merry mes mesdames mesh meshes message messenger messes messier
  messiest messy met metabolic metabolism metal metallic metallurgy metamorphose metamorphosis metaphor metaphorical
  metaphorically metaphysical metaphysics mete meteor meteoric meteorite meteorologist meteorology meter method
  methodical methodology meticulous metre metric metro metropolis metropolises metropolitan mettle mew mezzanine miaow
  mice microbe microbiology microcode microcomputer microfiche microfilm micrometer micrometre microorganism microphone
  microprocessor microscope microscopic microsecond microwave midday middle middleman middlemen midget midnight midriff
  midst midstream midsummer midway midwife midwived midwives midwiving mien might mightier mightiest mighty migraine
  migrant migrate migration migratory mike mild milder mildest mildew mildly mile mileage milestone militancy militant
  militarily military militate militia milk milker milkier milkiest milkman milkmen milky mill miller milligram
  millimeter millimetre milliner millinery million millionaire millionth millisecond mime mimic mimicked mimicking
  mimicry mince mincemeat mind mindbogglingly mindedness mindful mindless mindlessly mine minefield miner mineral mingle
  miniature minibus minibuses minibusses minicomputer minimal minimalism minimalist minimally minimise minimize minimum
  minion miniscule minister ministerial ministry mink minnow minor minority minstrel mint minuet minus minuscule minuses
  minute minuter minutest miracle miraculous miraculously mirage mire mirror mirth misadventure misapprehension
  misappropriate misappropriation misbehave misbehavior misbehaviour miscarriage miscarry miscellaneous miscellany
  mischief mischievous misconception misconduct misconstrue misdeed misdemeanor misdemeanour misdirect misdirection
  miser miserable miserably miserly misery misfit misfortune misgiving misguide mishap misinform misinformation
  misinterpret misinterpretation misjudge mislaid mislay mislead misled mismanagement mismatch misnomer misplace
  misprint misquote misread misrepresent misrepresentation miss misses misshapen missile mission missionary missive
  misspell misspellings misspelt mist mistake mistaken mistakenly mistier mistiest mistletoe mistook mistress mistrust
  misty mistype misunderstand misunderstandings misunderstood misuse mite mitigate mitt mitten mix mixer mixes mixture
  mnemonic moan moat mob mobile mobilisation mobilise mobility mobilization mobilize moccasin mock mockery mockingbird
  mod modal mode model modelings modellings moderate moderately moderation moderator modern modernisation modernise
  modernity modernization modernize modest modestly modesty modicum modification modifier modify modular modulate
  modulation module mohair moist moisten moister moistest moisture molar molasses mold moldier moldiest moldings moldy
  mole molecular molecule molest mollify mollusc mollusk molt molten mom moment momentarily momentary momentous momentum
  momma monarch monarchy monastery monastic monetarism monetary money mongoose mongrel monies monitor monk monkey
  monochrome monogamous monogamy monogram monolithic monolog monologue monopolise monopolize monopoly monorail
  monosyllable monotonically monotonous monotony monsoon monster monstrosity monstrous month monthly monument monumental
  moo mood moodier moodiest moodily moody moon moonbeam moonlight moor moorings moose moot mop mope moral morale
  moralist morality morally morass moratoria moratorium morbid more moreover morgue morn mornings moron moronic morose
  morphine morphology morsel mortal mortality mortally mortar mortgage mortification mortify mortuary mosaic mosque
  mosquito mosquitoes moss mosses mossier mossiest mossy most mostly motel moth mothball mother motherhood motherly
  motif motion motionless motivate motivation motive motley motlier motliest motor motorbike motorcade motorcycle
  motorise motorist motorize motorway motto mottoes mound mount mountain mountaineer mountainous mourn mourner mournful
  mouse mousey mousier mousiest mousse moustache mousy mouth mouthful mouthpiece movable move moveable movement mover
  movie mow mower mown ms mu much muck mucous mucus mud muddier muddiest muddle muddy muff muffin muffle muffler mug
  mugger muggier muggiest mugginess muggy mulch mule mull multi multinational multiple multiplication multiplicative
  multiplicity multiply multiprocessing multitasking multitude mum mumble mummify mummy mumps munch mundane municipal
  municipality mural murder murderer murderous murkier murkiest murky murmur muscle muscular muse museum mush mushes
  mushier mushiest mushroom mushy music musical musically musician musk musket muss mussel musses must mustache mustang
  mustard muster mustier mustiest musty mutant mutate mutation mute mutely muter mutest mutilate mutilation mutinous
  mutiny mutt mutter mutton mutual mutually muzzle my myopic myriad myself mysterious mysteriously mystery mystic
  mystical mysticism mystify myth mythical mythological mythology nab nag nail naive naively naiver naivest naivety
  naked name nameless namely namesake nap napalm nape napkin nappy narcotic narrate narration narrative narrator narrow
  narrower narrowest narrowly nasal nastier nastiest nastily nastiness nasty nation national nationalise nationalism
  nationalist nationalistic nationality nationalize nationally nationwide native nativity nattier nattiest natty natural
  naturalisation naturalise naturalist naturalization naturalize naturally nature naught naughtier naughtiest naughtily
  naughtiness naughty nausea nauseate nauseous nautical naval navel navigable navigate navigation navigator navy nay
  near nearby nearer nearest nearly nearsighted neat neater neatest neatly nebula nebulae nebulous necessarily necessary
  necessitate necessity neck neckerchief neckerchieves necklace neckline necktie necrophilia nectar nectarine need
  needier neediest needle needless needlessly needlework needy negate negation negative negatively neglect neglectful
  neglig negligee negligence negligent negligently negligible negotiable negotiate negotiation negotiator neigh neighbor
  neighborhood neighborliness neighborly neighbour neighbourhood neighbourliness neighbourly neither neon neophyte
  nephew nepotism nerve nervous nervously nest nestle net nether nettle network neural neurologist neurology neuron
  neuroses neurosis neurotic neuter neutral neutralise neutrality neutralize neutron never nevertheless new newbie
  newborn newcomer newer newest newfangled newly newsagents newscast newscaster newsier newsiest newsletter newspaper
  newsprint newsstand newsy newt newton next nibble nice nicely nicer nicest nicety niche nick nickel nickname nicotine
  niece niftier niftiest nifty nigh night nightclub nightfall nightgown nightingale nightly nightmare nightmarish
  nighttime nil nimble nimbler nimblest nimbly nincompoop nine nineteen nineteenth ninetieth ninety ninny ninth nip
  nippier nippiest nipple nippy nit nite nitrate nitrogen nitwit no nobility noble nobleman noblemen nobler noblest
  noblewoman noblewomen nobly nobody nocturnal nod node noes noise noiseless noiselessly noisier noisiest noisily
  noisiness noisy nomad nomadic nomenclature nominal nominally nominate nomination nominative nominee non nonchalance
  nonchalant nonchalantly noncommittal nonconformist nondescript none nonentity nonetheless nonfiction nonflammable
  nonpartisan nonprofit nonresident nonsense nonsensical nonstandard nonstop nontrivial nonviolence noodle nook noon
  noose nor norm normal normality normally north northeast northeasterly northeastern northerly northern northward
  northwest northwestern nose nosebleed nosey nosier nosiest nostalgia nostalgic nostril nosy not notable notably
  notation notch note notebook noteworthy nothing notice noticeable noticeably noticeboard notification notify notion
  notional notoriety notorious notoriously notwithstanding nougat nought noun nourish nourishment nova novel novelist
  novelty novice now nowadays nowhere noxious nozzle nuance nuclear nuclei nucleus nucleuses nude nuder nudest nudge
  nudity nugget nuisance null nullify numb number numbest numeral numerate numerator numeric numerical numerically
  numerous nun nuptial nurse nursemaid nursery nurture nut nutcracker nutmeg nutrient nutriment nutrition nutritional
  nutritious nutshell nuttier nuttiest nutty nuzzle nylon nymph oaf oak oar oases oasis oath oatmeal obedience obedient
  obediently obelisk obese obesity obey obfuscation obituary object objection objectionable objective objectively
  objectivity objector obligate obligation obligatory oblige oblique obliterate obliteration oblivion oblivious oblong
  obnoxious oboe obscene obscener obscenest obscenity obscure obscurer obscurest obscurity observable observance
  observant observation observatory observe observer obsess obsession obsessive obsolescence obsolescent obsolete
  obstacle obstetrician obstetrics obstinacy obstinate obstruct obstruction obstructive obtain obtainable obtrusive
  obtuse obtuser obtusest obvious obviously occasion occasional occasionally occupancy occupant occupation occupational
  occupy occur occurrence ocean oceanic oceanography octagon octagonal octal octave octopi octopus octopuses ocular odd
  odder oddest oddity oddly ode odious odometer odor odour of off offbeat offence offend offender offense offensive
  offer offerings offhand office officer official officially officiate officious offings offload offset offshoot
  offshore offspring offstage often oftener oftenest ogle ogre oh ohm ohs oil oilier oiliest oily ointment okay okra old
  olden older oldest olfactory olive omega omelet omelette omen ominous ominously omission omit omnibus omnipotence
  omnipotent omnipresent omniscient on once oncoming one onerous oneself ongoing onion onlooker only onomatopoeia onrush
  onset onslaught onto onus onuses onward oodles ooze opal opaque opaquer opaquest open opener openest openings openly
  opera operand operate operatic operation operational operative operator ophthalmologist ophthalmology opinion
  opinionated opium opossum opponent opportune opportunist opportunity oppose opposite opposition oppress oppression
  oppressive oppressor opt optic optical optician optima optimal optimisation optimise optimism optimist optimistic
  optimization optimize optimum option optional optionally optometrist opulent opus opuses or oracle oral orange
  orangutan orangutang oration orator oratory orbit orbital orchard orchestra orchestral orchestrate orchestration
  orchid ordain ordeal order orderly ordinance ordinarily ordinary ordination ore organ organic organisation
  organisational organise organiser organism organist organization organizational organize organizer orgasm orgy orient
  oriental orientate orientation orifice origin original originality originally originate originator ornament ornamental
  ornate ornately ornithologist ornithology orphan orphanage orthodontist orthodox orthogonal orthogonality orthography
  orthopaedics orthopedics oscillate oscillation oscilloscope osmosis ostensible ostensibly ostentation ostentatious
  ostracise ostracize ostrich other otherwise otter ouch ought ounce our ourselves oust ouster out outbound outbreak
  outburst outcast outclass outcome outcry outdated outdid outdistance outdo outdoes outdone outdoor outer outermost
  outfield outfit outgoing outgrew outgrow outgrown outgrowth outhouse outings outlaid outlandish outlast outlaw outlay
  outlet outline outlive outlook outlying outmoded outnumber outpatient outpost output outrage outrageous outrageously
  outran outright outrun outset outshine outshone outside outsider outskirt outsmart outspoken outstanding outstandingly
  outstation outstrip outstript outward outwardly outweigh outwit ova oval ovary ovation oven over overall overate
  overbear overblown overboard overbore overborne overburden overcame overcast overcharge overcoat overcome overcrowd
  overdid overdo overdoes overdone overdose overdraft overdraw overdrawn overdrew overdue overeat overeaten overestimate
  overflow overgrew overgrow overgrown overhand overhang overhaul overhead overhear overheard overheat overhung overkill
  overlaid overlain overland overlap overlay overlie overload overlong overlook overly overnight overpass overpopulation
  overpower overprice overprint overran overrate overreact overridden override overrode overrule overrun oversampling
  oversaw overseas oversee overseen overseer overshadow overshoot overshot oversight oversimplification oversleep
  overslept overstate overstep overt overtake overtaken overthrew overthrow overthrown overtime overtly overtone
  overtook overture overturn overuse overview overweight overwhelm overwhelmingly overwork overwrite overwritten
  overwrought ovum owe owed owing owl own owner ownership ox oxen oxidation oxide oxidise oxidize oxygen oyster ozone pa
  pace pacemaker pacific pacifier pacifism pacifist pacify pack package packer packet pact pad paddle paddock paddy
  padlock pagan page pageant pageantry pager pagination pagoda paid pail pain painful painfuller painfullest painfully
  painless painlessly painstaking paint painter paintings pair pajamas pal palace palatable palate palatial pale
  paleontologist paleontology paler palest palette pall pallbearer pallid pallor palm palomino palpable palpably
  paltrier paltriest paltry pamper pamphlet pan panacea pancake pancreas pancreases pancreatic panda pandemonium pander
  pane panel panellings pang panhandle panhandler panic panicked panicking panicky panorama panoramic pansy pant panther
  pantie pantomime pantry panty pap papa papacy papal papaya paper paperback paperweight paperwork paprika papyri
  papyrus papyruses par parable parachute parade paradigm paradise paradox paradoxes paradoxical paradoxically paraffin
  paragon paragraph parakeet parallel paralyses paralysis paralytic paralyze parameter paramount paranoia paranoid
  paraphernalia paraphrase paraplegic parasite parasitic parasol paratrooper parcel parch parchment pardon pardonable
  pare parent parentage parental parentheses parenthesis parenthetical parenthood parish parishioner parity park parka
  parkway parliament parliamentary parlor parlour parochial parody parole parrakeet parrot parse parsec parser parsley
  parsnip parson parsonage part partake partaken partial partiality partially participant participate participation
  participle particle particular particularly partings partisan partition partizan partly partner partnership partook
  partridge party pas passable passage passageway passbook passenger passer passes passion passionate passionately
  passive passively passport password past pasta paste pastel pasteurisation pasteurise pasteurization pasteurize
  pastiche pastier pastiest pastime pastor pastoral pastry pasture pasty pat patch patchwork patchy pate patent patently
  paternal paternalism paternity path pathetic pathetically pathological pathologist pathology pathos pathway patience
  patient patienter patientest patiently patio patriarch patriarchal patrimony patriot patriotic patriotism patrol
  patron patronage patronise patronize patter pattern patty paucity paunch paunchier paunchiest paunchy pauper pause
  pave pavement pavilion paw pawn pawnbroker pay payable payer payload payment payoff payroll pea peace peaceable
  peaceful peacefully peacemaker peach peacock peak peal peanut pear pearl peasant pease peat pebble pecan peck peculiar
  peculiarity peculiarly pedagogy pedal pedant pedantic pedantry peddle peddler pedestal pedestrian pediatrician
  pediatrics pediatrist pedigree pedlar peek peel peep peer peerless peeve peevish peg pelican pellet pelt pelves pelvic
  pelvis pelvises pen penal penalise penalize penalty penance pence penchant pencil pend pendant pendulum penes
  penetrate penetration penguin penicillin peninsula penis penises penitence penitent penitentiary penknife penknives
  penmanship pennant penniless penny pension pensioner pensive pensively pentagon pentagonal penthouse penultimate peon
  peony people pep pepper peppermint per perceive percent percentage perceptible perception perceptive perch perchance
  percolate percolation percolator percussion peremptory perennial perfect perfecter perfectest perfection perfectionist
  perfectly perforate perforation perform performance performer perfume perfunctorily perfunctory perhaps peril perilous
  perilously perimeter period periodic periodical periodically peripheral periphery periscope perish perishable perjure
  perjury perk perkier perkiest perky permanence permanent permanently permeate permissible permission permissive permit
  permutation pernicious peroxide perpendicular perpetrate perpetrator perpetual perpetually perpetuate perplex
  perplexes perplexity persecute persecution persecutor perseverance persevere persist persistence persistent
  persistently person persona personable personal personalise personality personalize personally personification
  personify personnel perspective perspiration perspire persuade persuasion persuasive persuasively pert pertain perter
  pertest pertinent perturb perusal peruse pervade pervasive perverse perversion pervert peskier peskiest pesky
  pessimism pessimist pessimistic pest pester pesticide pestilence pet petal peter petite petition petrify petrol
  petroleum petticoat pettier pettiest pettiness petty petulant petunia pew pewter phantasy phantom pharmaceutical
  pharmacist pharmacy phase pheasant phenomena phenomenal phenomenally phenomenon philanthropic philanthropist
  philanthropy philosopher philosophical philosophise philosophize philosophy phlegm phlegmatic phobia phoenix phone
  phonetic phoney phonics phonier phoniest phonograph phony phosphor phosphorescence phosphorescent phosphorus photo
  photocopier photocopy photogenic photograph photographer photographic photography photon photosynthesis
  phototypesetter phrase phraseology physic physical physically physician physicist physiological physiology physique pi
  pianist piano piccolo pick pickaback pickax pickaxe picket pickier pickiest pickle pickpocket pickup picky picnic
  picnicked picnicking pictorial picture picturesque piddle pie piece piecemeal piecework pier pierce piety pig pigeon
  pigeonhole piggish piggyback pigheaded pigment pigpen pigtail pike pile pilfer pilgrim pilgrimage pill pillage pillar
  pillow pillowcase pilot pimple pimplier pimpliest pimply pin pinch pincushion pine pineapple pinion pink pinker
  pinkest pinnacle pinpoint pint pioneer pious pipe pipeline pique piracy piranha pirate pirouette pis pistachio pistol
  piston pit pitch pitcher pitchfork piteous piteously pitfall pithier pithiest pithy pitiful pitifully pitiless
  pittance pity pivot pivotal pixie pixy pizza placard placate place placement placenta placentae placid placidly
  plagiarise plagiarism plagiarist plagiarize plague plaice plaid plain plainer plainest plainly plaintiff plaintive
  plan planar plane planet planetaria planetarium planetary plank plankton planner plant plantain plantation planter
  plaque plasma plaster plastic plate plateau plateaux platform platinum platitude platoon platter plausibility
  plausible plausibly play playable playback player playful playfully playground playhouse playmate playpen plaything
  playwright plaza plea plead pleasant pleasanter pleasantest pleasantly pleasantry please pleasings pleasurable
  pleasure pleat pled pledge plentiful plentifully plenty plethora pliable pliant plied pliers plies plight plod plop
  plot plotter plough plow ploy pluck plucky plug plum plumage plumb plumber plume plummet plump plumper plumpest
  plunder plunge plunger plural plurality plus pluses plush plusher plushest plusses plutonium ply plywood pneumatic
  pneumonia poach poacher pocket pocketbook pockmark pod podia podium poem poet poetic poetical poetry poignancy
  poignant poinsettia point pointedly pointer pointless pointlessly poise poison poisonous poke poker pokey pokier
  pokiest poky polar polarisation polarise polarity polarization polarize pole polemic police policeman policemen
  policewoman policewomen policy polio polish polite politely politer politest political politically politician politics
  polka poll pollen pollinate pollination pollster pollutant pollute pollution polo polygamous polygamy polygon
  polynomial polyp polytechnic pomegranate pomp pompous poncho pond ponder ponderous pontoon pony poodle pool poop poor
  poorer poorest poorly pop popcorn pope poplar poppy populace popular popularise popularity popularize popularly
  populate population populous porcelain porch porcupine pore pork pornographic pornography porous porpoise porridge
  port portability portable portal portend portent porter portfolio porthole portico porticoes portion portlier
  portliest portly portrait portray portrayal pose position positional positive positively positivism possess possession
  possessive possessor possibility possible possibly possum post postage postal postbox postcard postcode poster
  posterior posterity postgraduate posthumous posthumously postman postmark postmaster postmen postpone postponement
  postscript postulate posture posy pot potassium potato potatoes potency potent potential potentially pothole potion
  potter pottery pouch poultry pounce pound pour pout poverty powder powdery power powerful powerfully powerhouse
  powerless powwow practicable practical practicality practically practice practise practitioner pragmatic pragmatism
  prairie praise praiseworthy pram prance prank prattle prawn pray prayer preach preacher preamble precarious
  precariously precaution precautionary precede precedence precedent precinct precious precipice precipitate
  precipitation precipitous precise precisely preciser precisest precision preclude precocious preconceive preconception
  precursor predator predatory predecessor predefined predestination predicament predicate predict predictable
  predictably prediction predictor predisposition predominance predominant predominantly predominate preeminence
  preeminent preempt preen prefab preface prefect prefer preferable preferably preference preferential prefix prefixes
  pregnancy pregnant prehistoric prejudice prejudicial preliminary prelude premature prematurely premeditation premier
  premiere premise premiss premium premonition prenatal preoccupation preoccupy prepaid preparation preparatory prepare
  prepay preponderance preposition prepositional preposterous prerequisite prerogative prescribe prescription presence
  present presentable presentation presenter presently preservation preservative preserve preside presidency president
  presidential press pressings pressure prestige prestigious presto presumably presume presumption presumptuous
  presuppose pretence pretend pretender pretense pretension pretentious pretentiously pretext prettier prettiest pretty
  pretzel prevail prevalence prevalent prevent preventable preventible prevention preventive preview previewer previous
  previously prevue prey price priceless prick prickle pricklier prickliest prickly pride pried pries priest priestess
  priesthood prim primaeval primal primarily primary primate prime primer primeval primitive primly primmer primmest
  primp primrose prince princess principal principality principally principle print printable printer printings printout
  prior priority prise prism prison prisoner privacy private privately privater privatest privation privatisation
  privatise privatization privatize privier priviest privilege privy prize pro probabilistic probability probable
  probably probation probe problem problematic procedural procedure proceed proceedings process procession processional
  processor proclaim proclamation procrastinate procrastination procure procurement prod prodigal prodigious prodigy
  produce producer product production productive productivity profane profanity profess profession professional
  professionally professor proffer proficiency proficient proficiently profile profit profitable profiteer profound
  profounder profoundest profoundly profundity profuse profusely profusion progeny prognoses prognosis program programer
  programmable programme programmer progress progression progressive progressively prohibit prohibition prohibitive
  prohibitively project projectile projection projector proletarian proletariat proliferate proliferation prolific
  prolog prologue prolong prom promenade prominence prominent prominently promiscuity promiscuous promise promontory
  promote promotion prompt prompter promptest promptly promulgate prone prong pronoun pronounce pronouncement
  pronunciation proof proofread prop propaganda propagate propagation propel propeller propensity proper properer
  properest properly property prophecy prophesy prophet prophetic proponent proportion proportional proportionality
  proportionally proportionate proposal propose proposition propositional proprietary proprietor propriety propulsion
  prose prosecute prosecution prosecutor prospect prospective prospector prospectus prospectuses prosper prosperity
  prosperous prostitute prostitution prostrate protagonist protect protection protective protector protein protest
  protestant protestor protocol proton prototype protract protractor protrude protrusion proud prouder proudest proudly
  provable provably prove proven provenance proverb proverbial provide providence provider province provincial provision
  provisional provisionally proviso provisoes provocation provocative provoke prow prowess prowl prowler proximity proxy
  prude prudence prudent prudish prune pry psalm pseudo pseudonym psych psyche psychedelic psychiatric psychiatrist
  psychiatry psychic psychoanalysis psychoanalyst psychological psychologically psychologist psychology psychopath
  psychoses psychosis psychotherapy psychotic pub puberty public publication publicise publicity publicize publicly
  publish publisher puck pucker pudding puddle pudgier pudgiest pudgy pueblo puff puffer puffier puffiest puffy
  pugnacious puke pull pulley pullover pulmonary pulp pulpit pulsate pulsation pulse pulverise pulverize puma pumice
  pummel pump pumpernickel pumpkin pun punch punchline punctual punctuality punctuate punctuation puncture pundit
  pungent punier puniest punish punishable punishment punitive punk punker punkest punt punter puny pup pupil puppet
  puppy purchase purchaser pure puree purely purer purest purgatory purge purification purify puritanical purity purple
  purpler purplest purport purpose purposeful purr purse pursue pursuit purveyor pus push pusher pushes pushier pushiest
  pushover pushy pusses pussier pussiest pussy put putative putrid putt putter putty puzzle pyramid pyre python qua
  quack quadrangle quadrant quadratic quadrilateral quadruped quadruple quadruplet quagmire quail quaint quainter
  quaintest quake qualification qualifier qualify qualitative quality qualm quandary quantifier quantify quantitative
  quantity quantum quarantine quark quarrel quarrelsome quarry quart quarter quarterback quarterly quartet quartette
  quartz quash quaver quay queasier queasiest queasy queen queenlier queenliest queenly queer queerer queerest quell
  quench query quest question questionable questionnaire queue quibble quiche quick quicken quicker quickest quickly
  quicksand quiet quieter quietest quietly quill quilt quinine quintessence quintet quintuplet quip quirk quirky quit
  quite quitter quiver quiz quizzes quizzical quorum quota quotation quote quotient rabbi rabbit rabble rabid rabies
  raccoon race racer racetrack racial racially racier raciest racism racist rack racket racketeer racoon racquet racy
  radar radial radiance radiant radiate radiation radiator radical radically radii radio radioactive radioactivity
  radish radium radius radiuses raffle raft rafter rag ragamuffin rage raggeder raggedest ragtime raid raider rail
  railings railroad railway rain rainbow raincoat raindrop rainfall rainforest rainier rainiest rainstorm rainwater
  rainy raise raisin rake rally ram ramble rambler ramification ramp rampage rampant ramrod ramshackle ran ranch rancher
  rancid rancor rancorous rancour random randomly rang range ranger rank ranker rankest rankle ransack ransom rant rap
  rape rapid rapider rapidest rapidity rapidly rapist rapport rapt rapture rapturous rare rarely rarer rarest rarity
  rascal rash rasher rashes rashest rashly rasp raspberry raster rat rate rather ratification ratify ratings ratio
  ration rational rationale rationalisation rationalise rationality rationalization rationalize rationally rattle
  rattler rattlesnake ratty raucous raucously ravage rave ravel raven ravenous ravenously ravine ravings ravish raw
  rawer rawest ray rayon raze razor re reach react reaction reactionary reactive reactor read readability readable
  reader readership readier readiest readily readiness readings readjust ready real realer reales realest realisation
  realise realism realist realistic realistically reality realization realize reallocate really realm realty ream reap
  reaper reappear rear rearrange rearrangement reason reasonable reasonably reassurance reassure rebate rebel rebellion
  rebellious rebind rebirth reborn rebound rebuff rebuild rebuilt rebuke rebut rebuttal recalcitrant recall recant recap
  recapture recede receipt receive receiver recent recenter recentest recently receptacle reception receptionist
  receptive recess recession recharge rechargeable recipe recipient reciprocal reciprocate recital recitation recite
  reckless recklessly reckon reclaim reclamation recline recluse recognisable recognise recognition recognizable
  recognize recoil recollect recollection recommend recommendation recompense recompile reconcile reconciliation
  recondition reconfigure reconnaissance reconnect reconsider reconstruct reconstruction record recorder recordings
  recount recoup recourse recover recoverable recovery recreate recreation recreational recruit recruitment recta rectal
  rectangle rectangular rectify rector rectum recuperate recuperation recur recurrence recurrent recursion recursive
  recursively recycle red redden redder reddest redeem redeemable redefine redefinition redemption redesign redhead
  redid redirect redirection rediscover redistribute redistribution redo redoes redone redraft redraw redress reduce
  reduction redundancy redundant reed reef reek reel reelect reenforce refer referee reference referenda referendum
  refill refine refinement refinery reflect reflection reflective reflector reflex reflexes reflexive reform reformat
  reformation reformer refraction refrain refresh refreshment refrigerate refrigeration refrigerator refuel refuge
  refugee refund refurbish refurbishment refusal refuse refutation refute regain regal regale regalia regard regardless
  regatta regenerate regeneration regent regime regimen regiment regimental region regional register registrar
  registration registry regress regression regret regretful regrettable regrettably regular regularity regularly
  regulate regulation regurgitate rehabilitate rehabilitation rehash rehearsal rehearse reign reimburse reimbursement
  rein reincarnate reincarnation reindeer reinforce reinforcement reinstate reinstatement reis reiterate reiteration
  reject rejection rejoice rejoin rejoinder rejuvenate rejuvenation relaid relapse relate relation relational
  relationship relative relatively relativistic relativity relax relaxation relaxes relay releasable release relegate
  relent relentless relentlessly relevance relevant reliability reliable reliably reliance reliant relic relief relieve
  religion religious religiously relinquish relish relive reload relocatable relocate relocation reluctance reluctant
  reluctantly rely remade remain remainder remake remark remarkable remarkably remedial remedy remember remembrance
  remind reminder reminisce reminiscence reminiscent remiss remission remit remittance remnant remodel remorse
  remorseful remorseless remote remotely remoter remotest removable removal remove remunerate remuneration renaissance
  rename rend render rendezvous rendezvouses rendition renegade renege renew renewable renewal renounce renovate
  renovation renown rent rental renunciation reopen reorganisation reorganise reorganization reorganize repaid repair
  reparation repatriate repay repayment repeal repeat repeatable repeatedly repel repellant repellent repent repentance
  repentant repercussion repertoire repetition repetitious repetitive rephrase replace replacement replay replenish
  replete replica replicate replication reply report reportedly reporter repose repository reprehensible represent
  representation representative repress repression repressive reprieve reprimand reprint reprisal reproach reproduce
  reproduction reproductive reprogram reprove reptile republic republican repudiate repudiation repugnance repugnant
  repulse repulsion repulsive reputable reputation repute reputedly request requiem require requirement requisite
  requisition reread reroute resale reschedule rescind rescue rescuer research researcher resemblance resemble resent
  resentful resentment reservation reserve reservoir reset reshuffle reside residence resident residential residual
  residue resign resignation resilience resilient resin resist resistance resistant resistor resolute resolutely
  resolution resolve resolver resonance resonant resort resound resource resourceful respect respectability respectable
  respectably respectful respectfully respective respectively respiration respirator respiratory respite resplendent
  respond response responsibility responsible responsibly responsive rest restart restaurant restful restfuller
  restfullest restitution restive restless restlessly restoration restore restrain restraint restrict restriction
  restrictive restructure resubmit result resultant resume resumption resurface resurgence resurrect resurrection
  resuscitate resuscitation retail retailer retain retainer retaliate retaliation retard retch retention rethink
  reticence reticent retina retinae retire retirement retort retrace retract retraction retreat retribution retrieval
  retrieve retriever retroactive retrograde retrospect retrospective retrospectively retry return returnable retype
  reunion reunite reuse rev revamp reveal revel revelation reveler reveller revelry revenge revengeful revenue
  reverberate reverberation revere reverence reverent reverently reverie reversal reverse reversible reversion revert
  revery review reviewer revile revise revision revisit revival revive revoke revolt revolution revolutionary
  revolutionise revolutionize revolve revolver revue revulsion reward rewind rework rewrite rewritten rewrote rhapsody
  rhetoric rhetorical rheumatism rhino rhinoceri rhinoceros rhinoceroses rhododendron rhubarb rhyme rhythm rhythmic rib
  ribbon rice rich richer riches richest richly ricketier ricketiest rickety ricksha rickshaw ricochet rid riddance
  ridden riddle ride rider ridge ridicule ridiculous ridiculously rife rifer rifest rifle rift rig right righteous
  righteously righter rightest rightful rightfully rightly rightmost rigid rigidity rigidly rigor rigorous rigorously
  rigour rile rim rind ring ringleader ringlet ringworm rink rinse riot rioter riotous rip ripe ripen riper ripest
  riposte ripple rise risen riser risk riskier riskiest risky rite ritual rival rivalry river rivet roach road roadblock
  roadside roam roar roast rob robber robbery robe robin robot robust robuster robustest rock rocker rocket rockier
  rockiest rocky rod rode rodent rodeo roe rogue roguish role roll roller roman romance romantic romantically romp roof
  rook rookie room roomier roomiest roommate roomy roost rooster root rooter rope rosary rose rosemary rosier rosiest
  roster rostra rostrum rosy rot rotary rotate rotation rote rotisserie rotor rotten rottener rottenest rotund rotunda
  rouge rough roughage roughen rougher roughest roughhouse roughly roulette round roundabout rounder roundest rouse rout
  route router routine routinely row rowboat rowdier rowdiest rowdiness rowdy royal royally royalty rpm rub rubber
  rubbish rubble rubier rubiest rubric ruby rucksack ruckus ruckuses rudder ruddier ruddiest ruddy rude rudely ruder
  rudest rudimentary rue rued rueful ruff ruffian ruffle rug rugby ruggeder ruggedest ruin ruing ruinous rule ruler
  rulings rum rumble ruminate rummage rummer rummest rummy rumor rumour rump rumple run runaway rundown rune rung runner
  runnier runniest runny runt runway rupture rural ruse rush rushes rust rustic rustier rustiest rustle rustler rusty
  rut ruthless ruthlessly rye sabbatical saber sabotage saboteur sabre sac sack sacrament sacred sacrifice sacrificial
  sacrilege sacrilegious sad sadden sadder saddest saddle sades sadism sadist sadistic sadly safari safe safeguard
  safekeeping safely safer safest safety saffron sag saga sage sagebrush sager sagest said sail sailboat sailor saint
  saintlier saintliest saintly sake saki salable salad salami salary sale saleable salesman salesmen salespeople
  salesperson saleswoman saleswomen salient saliva salivate sallow sallower sallowest sally salmon salon saloon salt
  salter saltest saltier saltiest salty salutation salute salvage salvation salve same sample sampler sanatoria
  sanatorium sanctify sanctimonious sanction sanctity sanctuary sand sandal sandbag sandier sandiest sandman sandmen
  sandpaper sandstone sandstorm sandwich sandy sane saner sanest sang sanitaria sanitarium sanitary sanitation sanity
  sank sanserif sap sapling sapphire sarcasm sarcastic sarcastically sardine saree sari sash sashes sassier sassiest
  sassy sat satanic satchel satellite satin satire satirical satirise satirist satirize satisfaction satisfactorily
  satisfactory satisfy saturate saturation sauce saucepan saucer saucier sauciest saucy sauerkraut sauna saunter sausage
  sauted savage savagely savager savagery savagest save saver savings savior saviour savor savorier savoriest savory
  savour savourier savouriest savoury savvier savviest savvy saw sawdust sawn saxophone say sayings scab scaffold scalar
  scald scale scalier scaliest scallop scalp scalpel scaly scamper scan scandal scandalise scandalize scandalous scanner
  scant scanter scantest scantier scantiest scanty scapegoat scar scarce scarcely scarcer scarcest scarcity scare
  scarecrow scarf scarier scariest scarlet scarves scary scathing scatter scatterbrain scavenger scenario scene scenery
  scenic scent scepter sceptre schedule scheduler scheme schemer schizophrenia schizophrenic scholar scholarly
  scholarship scholastic school schoolboy schoolchild schoolchildren schoolteacher schooner science scientific
  scientifically scientist scissor scoff scold scollop scoop scoot scooter scope scorch score scorer scorn scornful
  scorpion scotch scoundrel scour scourge scout scowl scrabble scram scramble scrap scrapbook scrape scratch scratchier
  scratchiest scratchy scrawl scrawnier scrawniest scrawny scream screech screen screw screwdriver screwier screwiest
  screwy scribble scribe script scripture scriptwriter scroll scrounge scrub scruff scruffier scruffiest scruffy scruple
  scrupulous scrupulously scrutinise scrutinize scrutiny scuff scuffle sculptor sculpture scum scurrilous scurry scuttle
  scythe sea seafaring seafood seal seam seaman seamen seamstress seaport sear search searchlight seashell seashore
  seasick seaside season seasonable seasonal seasonings seat seaweed sec secede secession seclude seclusion second
  secondarily secondary secondly secrecy secret secretarial secretary secrete secretion secretive secretly sect section
  sector secular secure securely securer securest security sedan sedate sedater sedatest sedative sedentary sediment
  sedimentary seduce seduction seductive see seed seedier seediest seedling seedy seek seem seemingly seen seep seepage
  seer seesaw seethe segment segmentation segregate segregation seize seizure seldom select selection selective
  selectively selector self selfish sell seller selves semantic semantically semblance semen semester semicircle
  semicolon semiconductor semifinal seminar seminary senate senator send sender senile senility senior seniority
  sensation sensational sensationalism sense senseless sensibility sensible sensibly sensitive sensitivity sensor
  sensory sensual sensuality sensuous sent sentence sentience sentient sentiment sentimental sentimentality sentry
  separate separately separation separator sepulcher sepulchre sequel sequence sequencer sequential sequentially sequin
  sera serenade serene serener serenest serenity sergeant serial series serious seriously sermon serpent serum servant
  serve server service serviceable serviceman servicemen serviette servile servitude session set setback settable setter
  settings settle settlement settler seven seventeen seventeenth seventh seventy sever several severance severe severely
  severer severest severity sew sewage sewer sewn sex sexes sexism sexist sexual sexuality sexually sexy shabbier
  shabbiest shabbily shabby shack shackle shade shadier shadiest shadow shadowier shadowiest shadowy shady shaft
  shaggier shaggiest shaggy shaikh shake shaken shakier shakiest shaky shall shallow shallower shallowest sham shamble
  shame shameful shamefully shameless shampoo shamrock shanty shape shapelier shapeliest shapely share shareholder shark
  sharp sharpen sharpener sharper sharpest sharply shatter shave shaven shaver shawl shaykh she sheaf shear sheath
  sheathe sheave shed sheen sheep sheepish sheepishly sheer sheerer sheerest sheet sheik sheikh shelf shell sheller
  shellfish shelter shelve shepherd sherbert sherbet sheriff sherry shied shield shies shift shiftier shiftiest
  shiftless shifty shimmer shin shine shingle shinier shiniest shiny ship shipment shipshape shipwreck shire shirk shirt
  shiver shoal shock shod shodden shoddier shoddiest shoddy shoe shoelace shoestring shone shoo shook shoon shoot shop
  shopkeeper shoplifter shopper shore shorn short shortage shortcoming shorten shortenings shorter shortest shortfall
  shorthand shortlist shortly shot shotgun should shoulder shout shove shovel show showcase showdown shower showier
  showiest showings showman showmen shown showy shrank shrapnel shred shrew shrewd shrewder shrewdest shriek shrill
  shriller shrillest shrimp shrine shrink shrinkage shrivel shroud shrub shrubbery shrug shrunk shrunken shuck shudder
  shuffle shun shunt shut shutdown shutter shuttle shy shyer shyest sibling sic sick sicken sicker sickest sickle
  sicklier sickliest sickly sicknesses side sideline sidelong sideshow sidestep sidetrack sidewalk sideways sidings
  sidle siege sierra siesta sieve sift sigh sight sightless sigma sign signal signature signer significance significant
  significantly signify signpost silence silent silenter silentest silently silhouette silicon silk silken sill sillier
  silliest silliness silly silo silt silver silversmith silverware silvery similar similarity similarly simile simmer
  simple simpler simplest simplex simplicity simplification simplify simplistic simply simulate simulation simulator
  simultaneous simultaneously sin since sincere sincerely sincerer sincerest sincerity sine sinew sinewy sinful sing
  singe singer single singly singular singularity singularly sinister sink sinner sinus sinuses sip siphon sir sire
  siren sirloin sirup sissier sissiest sissy sister sisterhood sisterly sit site sitter situate situation six sixes
  sixpence sixteen sixteenth sixth sixtieth sixty sizable size sizeable sizer sizzle skate skateboard skater skein
  skeleton skeptic skeptical skepticism sketch sketchier sketchiest sketchy skew skewer ski skid skies skilful skill
  skillet skillful skim skimp skimpier skimpiest skimpy skin skinflint skinnier skinniest skinny skip skipper skirmish
  skirt skit skittish skulk skull skunk sky skylight skyline skyrocket skyscraper slab slack slacken slacker slackest
  slag slain slake slam slander slang slant slap slapstick slash slat slate slaughter slave slavery slavish slay
  sleazier sleaziest sleazy sled sledgehammer sleek sleeker sleekest sleep sleeper sleepier sleepiest sleepless sleepy
  sleet sleeve sleeveless sleigh slender slenderer slenderest slept slew slice slick slicker slickest slid slide slier
  sliest slight slighter slightest slightly slily slim slime slimier slimiest slimmer slimmest slimy sling slingshot
  slink slip slipper slipperier slipperiest slippery slipshod slit slither slitter sliver slob slobber slog slogan slop
  slope sloppier sloppiest sloppy slosh slot sloth slothful slouch slovenlier slovenliest slovenly slow slower slowest
  slowly sludge slug sluggish sluice slum slumber slummer slump slung slunk slur slush slut sly slyer slyest slyly smack
  small smaller smallest smallish smallpox smart smarter smartest smartly smash smattering smear smell smellier
  smelliest smelly smelt smidge smidgen smidgeon smidgin smile smirk smit smite smith smithereens smitten smock smog
  smoke smoker smokestack smokier smokiest smoky smolder smooth smoother smoothes smoothest smoothly smote smother
  smoulder smudge smug smugger smuggest smuggle smuggler smugly smut snack snag snail snake snap snappier snappiest
  snappy snapshot snare snarl snatch sneak sneaker sneakier sneakiest sneaky sneer sneeze snicker snide snider snidest
  sniff sniffle snigger snip snipe sniper snippet snitch snob snobbery snobbish snooker snoop snootier snootiest snooty
  snooze snore snorkel snort snot snout snow snowball snowdrift snowfall snowflake snowier snowiest snowplow snowstorm
  snowy snub snuck snuff snuffer snug snugger snuggest snuggle snugly so soak soap soapier soapiest soapy soar sob sober
  soberer soberest sobriety soccer sociable social socialise socialism socialist socialize socially society sociological
  sociologist sociology sock socket sod soda sodden sodium sodomy sofa soft softball soften softer softest softly
  software soggier soggiest soggy soil sojourn solace solar sold solder soldier sole solely solemn solemner solemnest
  solemnity solemnly soli solicit solicitor solicitous solid solidarity solider solidest solidify solidity solidly
  solitaire solitary solitude solo soloist soluble solution solve solvent somber sombre some somebody someday somehow
  someone someplace somersault something sometime somewhat somewhere son sonata song sonic sonnet sonorous soon sooner
  soonest soot soothe sootier sootiest sooty sop sophisticate sophistication sophistry sophomore soprano sorcerer
  sorceress sorcery sordid sore sorely sorer sorest sorority sorrier sorriest sorrow sorrowful sorry sort sorta sought
  soul sound sounder soundest soundly soundproof soundtrack soup sour source sourer sourest south southeast southeastern
  southerly southern southerner southpaw southward southwest southwestern souvenir sovereign sovereignty sow sown sox
  spa space spacecraft spaceship spacial spacious spade spaghetti span spangle spaniel spank spankings spanner spar
  spare sparer sparest spark sparkle sparkler sparrow sparse sparsely sparser sparsest spasm spasmodic spat spate
  spatial spatter spatula spawn spay speak speaker spear spearhead spearmint special specialisation specialise
  specialist specialization specialize specially specialty species specific specifically specification specifier specify
  specimen specious speck spectacle spectacular spectacularly spectator specter spectra spectre spectrum speculate
  speculation speculative speculator sped speech speechless speed speedboat speedier speediest speedometer speedy spell
  spellbind spellbound speller spellings spelt spend spendthrift spent sperm spew sphere spherical sphinges sphinx
  sphinxes spice spicier spiciest spicy spider spied spies spigot spike spill spilt spin spinach spinal spindlier
  spindliest spindly spine spineless spinster spiral spire spirit spiritual spiritually spit spite spiteful spitefuller
  spitefullest spittle splash splat splatter spleen splendid splendider splendidest splendidly splendor splendour splice
  splint splinter split splurge spoil spoilt spoke spoken spokesman spokesmen spokespeople spokesperson spokeswoman
  spokeswomen sponge spongier spongiest spongy sponsor sponsorship spontaneity spontaneous spontaneously spoof spook
  spookier spookiest spooky spool spoon spoonful spoonsful sporadic spore sporran sport sportsmanship spot spotless
  spotlight spottier spottiest spotty spouse spout sprain sprang sprawl spray spread spreadsheet spree sprier spriest
  sprig spring springboard springier springiest springtime springy sprinkle sprinkler sprinklings sprint sprinter sprout
  spruce sprucer sprucest sprung spry spryer spryest spud spun spunk spur spurious spurn spurt sputter spy squabble
  squad squadron squalid squalider squalidest squall squalor squander square squarely squarer squarest squash squat
  squatter squattest squawk squeak squeakier squeakiest squeaky squeal squeamish squeeze squelch squid squint squinter
  squintest squire squirm squirrel squirt stab stabilise stability stabilize stable stabler stablest stack stadia
  stadium staff stag stage stagecoach stagger stagnant stagnate stagnation staid staider staidest stain stair staircase
  stairway stake stale stalemate staler stalest stalk stall stallion stalwart stamina stammer stamp stampede stance
  stanch stancher stanchest stand standard standardisation standardise standardization standardize standby standings
  standoff standpoint standstill stank stanza staple stapler star starboard starch starchier starchiest starchy stardom
  stare starfish stark starker starkest starlight starrier starriest starry start starter startle startlingly starvation
  starve state statelier stateliest stately statement stater statesman statesmanship statesmen static station stationary
  stationery statistic statistical statistically statistician statue stature status statuses statute statutory staunch
  stauncher staunchest staunchly stave stay steadfast steadier steadiest steadily steady steak steal stealth stealthier
  stealthiest stealthily stealthy steam steamier steamiest steamroller steamy steel steep steeper steepest steeple steer
  stellar stem stench stencil stenographer stenography step stepladder stereo stereotype sterile sterilisation sterilise
  sterilization sterilize sterling stern sterner sternest sternly stethoscope stew steward stewardess stick sticker
  stickier stickiest stickler sticky stiff stiffen stiffer stiffest stiffly stifle stigma stigmata still stillborn
  stiller stillest stilted stimulant stimulate stimulation stimuli stimulus sting stinger stingier stingiest stinginess
  stingy stink stint stipulate stipulation stir stirrup stitch stock stockade stockbroker stockholder stockier stockiest
  stockings stockpile stocky stockyard stodgier stodgiest stodgy stoical stoke stole stolen stolid stolider stolidest
  stolidly stomach stomp stone stoney stonier stoniest stony stood stool stoop stop stopgap stopover stoppage stopper
  stopwatch storage store storehouse storekeeper storeroom storey stork storm stormier stormiest stormy story stout
  stouter stoutest stove stow stowaway straddle straggle straggler straight straighten straighter straightest
  straightforward straightforwardly straightjacket strain strainer strait straitjacket strand strange strangely stranger
  strangest strangle strangulation strap strata stratagem strategic strategy stratify stratosphere stratum straw
  strawberry stray streak stream streamer streamline street streetcar strength strengthen strenuous strenuously stress
  stressful stretch stretcher strew strewn stricken strict stricter strictest strictly stridden stride strife strike
  striker strikings string stringent stringier stringiest stringy strip stripe stripper stript strive striven strode
  stroke stroll stroller strong stronger strongest stronghold strongly strove struck structural structuralist structure
  struggle strum strung strut stub stubbier stubbiest stubble stubborn stubborner stubbornest stubby stuck stud student
  studentship studio studious study stuff stuffier stuffiest stuffings stuffy stumble stump stun stung stunk stunt
  stupefy stupendous stupid stupider stupidest stupidity stupidly stupor sturdier sturdiest sturdy stutter style stylish
  stylistic stylus suave suaver suavest sub subcommittee subconscious subconsciously subdivide subdivision subdue
  subgroup subject subjective subjugate subjunctive sublet sublime sublimer sublimest submarine submerge submersion
  submission submissive submit subnormal subordinate subprogram subroutine subscribe subscriber subscript subscription
  subsection subsequent subsequently subservient subset subside subsidiary subsidise subsidize subsidy subsist
  subsistence substance substandard substantial substantially substantiate substitute substitution subsystem subterfuge
  subterranean subtle subtler subtlest subtlety subtly subtract subtraction suburb suburban subversive subvert subway
  succeed success successful successfully succession successive successively successor succinct succincter succinctest
  succinctly succor succour succulent succumb such suck sucker suckle suction sudden suddenly suds sue sued suede suffer
  sufferer sufferings suffice sufficient sufficiently suffix suffixes suffocate suffocation suffrage sugar sugarier
  sugariest sugary suggest suggester suggestion suggestive suicidal suicide suing suit suitability suitable suitably
  suitcase suite suitor sulfur sulk sulkier sulkiest sulky sullen sullener sullenest sulphur sultan sultrier sultriest
  sultry sum summarily summarise summarize summary summer summit summon summonsed summonses summonsing sumptuous sun
  sunbathe sunburn sunburnt sundae sundial sundown sundry sunflower sung sunglasses sunk sunken sunlight sunlit sunnier
  sunniest sunny sunrise sunscreen sunset sunshine suntan sunup sup super superb superber superbest superbly
  supercomputer superficial superficially superfluous superhuman superimpose superintendent superior superiority
  superlative supermarket supernatural superscript supersede supersonic superstar superstition superstitious
  superstructure supervise supervision supervisor supervisory supper supplant supple supplement supplementary suppler
  supplest supplier supply support supporter supportive suppose supposedly supposition suppress suppression supremacy
  supreme supremely surcharge sure surely surer surest surf surface surfboard surge surgeon surgery surgical surlier
  surliest surly surmise surmount surname surpass surplus surpluses surprise surprisingly surreal surrender
  surreptitious surround surroundings surveillance survey surveyor survival survive survivor susceptible suspect suspend
  suspender suspense suspension suspicion suspicious suspiciously sustain sustainable sustenance swab swagger swaggerer
  swallow swam swamp swampier swampiest swampy swan swap swarm swarthier swarthiest swarthy swat swathe sway swear sweat
  sweater sweaty sweep sweeper sweepings sweepstake sweet sweeten sweeter sweetest sweetheart sweetly swell sweller
  swellest swellings swept swerve swift swifter swiftest swiftly swig swill swim swindle swindler swine swing swipe
  swirl swish swisher swishest switch switchable switchboard switcher swivel swollen swoon swoop sword swordfish swore
  sworn swum swung syllabi syllable syllabus syllabuses symbol symbolic symbolise symbolism symbolize symmetric
  symmetrical symmetry sympathetic sympathetically sympathise sympathize sympathy symphonic symphony symptom symptomatic
  synagog synagogue synapse synchronisation synchronise synchronization synchronize synchronous syndicate syndrome
  synonym synonymous synopses synopsis syntactic syntactically syntax syntheses synthesis synthesise synthesiser
  synthesize synthesizer synthetic syphilis syphon syringe syrup system systematic systematically tab tabby tabernacle
  table tablecloth tablespoon tablespoonful tablespoonsful tablet tabloid taboo tabu tabulate tabulation tacit tacitly
  taciturn tack tackier tackiest tackle tacky taco tact tactful tactfully tactic tactical tactless tactlessly tadpole
  tag tail tailgate taillight tailor tailspin taint take taken takeoff takeover taker talc tale talent talisman talk
  talkative talker tall taller tallest tallow tally talon tambourine tame tamely tamer tamest tamper tan tandem tang
  tangent tangential tangerine tangible tangle tango tank tankard tanker tanner tannest tantalise tantalize tantamount
  tantrum tap tape taper tapestry tar tarantula tarantulae tardier tardiest tardiness tardy target tariff tarnish
  tarpaulin tarrier tarriest tarry tart tartan tartar tarter tartest task tassel taste tasteful tastefully tasteless
  tastier tastiest tasty tattle tattoo tatty taught taunt taut tauter tautest tautology tavern tawdrier tawdriest tawdry
  tawnier tawniest tawny tax taxable taxation taxes taxi taxicab taxies taxpayer taxying tea teach teacher teachings
  teacup teak team teammate teamster teamwork teapot tear teardrop tearful tease teaspoon teat technical technicality
  technically technician technique technological technologically technology tedious tediously tedium tee teed teem teen
  teenage teenager teepee teeter teeth teethe teetotal teetotaler teetotaller telecommunications telegram telegraph
  telepathic telepathy telephone telescope teletype televise television tell teller telltale temper temperament
  temperamental temperance temperate temperature tempest tempestuous tempi template temple tempo temporal temporarily
  temporary tempt temptation ten tenable tenacious tenacity tenancy tenant tend tendency tender tenderer tenderest
  tenderise tenderize tenderly tendon tendril tenement tenet tennis tenor tense tenser tensest tension tensors tent
  tentacle tentative tentatively tenth tenuous tenure tepee tepid term terminal terminally terminate termination
  terminator termini terminology terminus terminuses termite termly terrace terrain terrestrial terrible terribly
  terrier terrific terrify territorial territory terror terrorise terrorism terrorist terrorize terse tersely terser
  tersest test testable testament tester testes testicle testify testimonial testimony testis tetanus tether text
  textbook textile textual textually texture than thank thankful thankfully thankless that thatch thatcher thaw the
  theater theatre theatrical thee theft their theist them theme themselves then thence theologian theological theology
  theorem theoretic theoretical theoretically theorise theorist theorize theory therapeutic therapist therapy there
  thereabouts thereafter thereby therefore therein thereof thereon thereupon thermal thermodynamics thermometer
  thermostat thesauri thesaurus thesauruses these thesis theta they thick thicken thicker thickest thicket thickly
  thicknesses thief thieve thigh thimble thin thing think thinker thinly thinner thinnest third thirst thirstier
  thirstiest thirsty thirteen thirteenth thirtieth thirty this thistle thong thorn thornier thorniest thorny thorough
  thoroughbred thorougher thoroughest thoroughfare thoroughly those thou though thought thoughtful thoughtfully
  thoughtless thoughtlessly thousand thousandth thrash thread threadbare threat threaten three thresh thresher threshold
  threw thrice thrift thriftier thriftiest thrifty thrill thriller thrive thriven throat throb throne throng throttle
  through throughout throughput throve throw throwaway throwback thrown thrust thud thug thumb thumbtack thump thunder
  thunderbolt thunderous thunderstorm thunderstruck thus thwart thy thyme thyroid tiara tick ticket tickle ticklish
  tidal tidbit tide tidier tidiest tidy tie tied tier tiff tiger tight tighten tighter tightest tightly tightrope
  tightwad tilde tile till tilt timber time timekeeper timeless timelier timeliest timely timer timescale timetable
  timezone timid timider timidest timidity timidly timings tin tinder ting tinge tingle tinier tiniest tinker tinkle
  tinnier tinniest tinny tinsel tint tiny tip tipi tipsier tipsiest tipsy tiptoe tirade tire tireder tiredest tireless
  tiresome tissue tit titbit titillate title titter to toad toadstool toast toaster tobacco tobaccoes toboggan today
  toddle toddler toe toed toenail toffee toffy toga togae together toggle toil toilet token told tolerable tolerably
  tolerance tolerant tolerate toll tomahawk tomato tomatoes tomb tomboy tombstone tomcat tome tomorrow ton tonal tone
  tong tongue tonic tonight tonnage tonne tonsil tonsillitis too took tool toolkit toot tooth toothache toothbrush
  toothpaste toothpick top topaz topazes topic topical topography topology topple torch tore torment tormenter tormentor
  torn tornado tornadoes torpedo torpedoes torque torrent torrential torrid torsi torso tortilla tortoise tortuous
  torture toss tosses tost tot total totalitarian totalitarianism totality totally tote totem totter toucan touch
  touchdown touchier touchiest touchings touchy tough toughen tougher toughest toupee tour tourist tournament tourniquet
  tousle tout tow toward towel towellings tower town townspeople toxic toxin toy trace track tract traction tractor
  trade trademark trader tradition traditional traditionalist traditionally traffic trafficked trafficking tragedy
  tragic tragically trail trailer train trainee trainer trait traitor traitorous tramp trample trampoline trance
  tranquil tranquiler tranquilest tranquility tranquilize tranquilizer tranquiller tranquillest tranquillise
  tranquilliser tranquillity tranquillize tranquillizer transact transaction transatlantic transcend transcontinental
  transcribe transcript transcription transfer transferable transform transformation transformer transfusion transgress
  transgression transient transistor transit transition transitional transitive transitory translate translation
  translator transliteration translucent transmission transmit transmitter transparency transparent transparently
  transpire transplant transport transportable transportation transpose transverse trap trapdoor trapeze trapezoid
  trapper trappings trash trashcan trashier trashiest trashy trauma traumata traumatic traumatise traumatize travel
  traveler travelings traveller travellings traverse travesty trawl trawler tray treacherous treachery treacle tread
  treadmill treason treasure treasurer treasury treat treatise treatment treaty treble tree trek trellis trellises
  tremble tremendous tremendously tremor trench trend trendier trendiest trendy trepidation trespass trespasser trestle
  trial triangle triangular tribal tribe tribulation tribunal tributary tribute trick trickery trickier trickiest
  trickle trickster tricky tricycle tried tries trifle trigger trigonometry trill trillion trilogy trim trimester
  trimmer trimmest trinity trinket trio trip tripe triple triplet triplicate tripod tripos trite triter tritest triumph
  triumphant trivia trivial triviality trivially trod trodden troll trolley trolly trombone troop trooper trophy
  tropical trot trouble troublemaker troublesome trough trounce troupe trouser trout trowel truancy truant truce truck
  trudge true truer truest truffle truism truly trump trumpet truncate truncation trunk trust trustee trustful trustier
  trustiest trustworthier trustworthiest trustworthy trusty truth truthful truthfully try tryout tsar tub tuba tube
  tuberculosis tubular tuck tuft tug tuition tulip tumble tumbler tummy tumor tumour tumult tumultuous tuna tundra tune
  tuneful tuner tunic tunnel tunnelings tunnellings turban turbine turbulence turbulent tureen turf turgid turkey
  turmoil turn turnaround turner turnip turnout turnover turnpike turnstile turntable turpentine turquoise turret turtle
  turtleneck turves tusk tussle tutor tutorial tuxedo tuxedoes twang tweak twee tweet tweezers twelfth twelve twentieth
  twenty twice twiddle twig twilight twin twine twinge twinkle twirl twist twister twitch twitter two tycoon tying type
  typeface typescript typeset typesetter typewriter typhoid typhoon typhus typical typically typify typist typographic
  typographical tyrannical tyrannise tyrannize tyranny tyrant tzar ubiquitous udder ugh uglier ugliest ugliness ugly
  ulcer ulterior ultimata ultimate ultimately ultimatum ultra ultrasonic ultraviolet umbrella umpire umpteen unable
  unacceptable unacceptably unaccepted unaccountable unaccountably unadulterated unaffected unaltered unambiguous
  unambiguously unanimity unanimous unanimously unanswerable unanswered unarmed unassigned unassuming unattached
  unattainable unattended unattractive unauthorised unauthorized unavailable unavoidable unaware unbalanced unbearable
  unbearably unbeatable unbecoming unbelievable unbelievably unbeliever unbiased unbiassed unblock unborn unbreakable
  unbroken unburden uncannier uncanniest uncanny unceasing uncertain uncertainty unchallenged unchanged uncharitable
  unchristian uncle unclean uncleaner uncleanest unclear uncomfortable uncomfortably uncommon uncommoner uncommonest
  uncompromising unconcerned unconditional unconditionally unconfirmed unconnected unconscious unconsciously
  unconstitutional uncontrollable uncontrolled uncontroversial unconventional unconvinced unconvincing uncountable
  uncouth uncover uncultured uncut undamaged undaunted undecidable undecided undefined undemocratic undeniable
  undeniably under underbrush undercover undercurrent undercut underdog underestimate underflow underfoot undergarment
  undergo undergoes undergone undergraduate underground undergrowth underhanded underlain underlay underlie underline
  underlying undermine underneath undernourished underpants underpass underprivileged underrate underscore undershirt
  underside understand understandable understandably understandings understate understatement understood understudy
  undertake undertaken undertaker undertakings undertone undertook undertow underwater underwear underweight underwent
  underworld underwrite underwritten underwrote undeserved undesirable undetected undeveloped undid undisturbed undo
  undocumented undoes undoings undone undoubted undoubtedly undress undue unduly undying unearth unearthly uneasier
  uneasiest uneasily uneasiness uneasy uneconomic uneconomical uneducated unemployable unemployed unemployment
  unenlightened unequal unequivocal unerring unethical uneven unevenly uneventful unexpected unexpectedly unexplained
  unfailing unfair unfairer unfairest unfairly unfaithful unfamiliar unfasten unfavorable unfavourable unfeasible
  unfeeling unfilled unfinished unfit unfold unforeseen unforgettable unforgivable unfortunate unfortunately unfounded
  unfriendlier unfriendliest unfriendly unfunny unfurl ungainlier ungainliest ungainly ungodlier ungodliest ungodly
  ungrammatical ungrateful unhappier unhappiest unhappily unhappiness unhappy unhealthier unhealthiest unhealthy unheard
  unhelpful unhook unicorn unicycle unidentified unification uniform uniformity uniformly unify unilateral unilaterally
  unimaginative unimportant unimpressed uninformative uninformed uninhibited uninitiated uninspired uninspiring
  unintelligent unintelligible unintended unintentional unintentionally uninterested uninteresting union unionise
  unionize unique uniquely uniquer uniquest unison unit unite unity universal universally universe university unjust
  unjustifiable unjustified unjustly unkempt unkind unkinder unkindest unkindlier unkindliest unkindly unknown unlabeled
  unlabelled unlawful unleash unless unlike unlikelier unlikeliest unlikely unlimited unload unlock unluckier unluckiest
  unlucky unman unmarked unmarried unmask unmistakable unmistakably unmitigated unmodified unmoved unnamed unnatural
  unnecessarily unnecessary unnerve unnoticed unobtainable unoccupied unofficial unoriginal unorthodox unpack unpaid
  unparalleled unpick unpleasant unpleasantly unpopular unpopularity unprecedented unpredictable unprepared unprincipled
  unprintable unprivileged unprotected unproven unprovoked unpublished unqualified unquestionable unquestionably unravel
  unread unreadable unreal unrealistic unreasonable unreasonably unrecognised unrecognized unrelated unrelenting
  unreliability unreliable unremarkable unrepeatable unrepresentative unreservedly unresolved unrest unrestricted
  unrivaled unrivalled unruffled unrulier unruliest unruly unsafe unsafer unsafest unsaid unsanitary unsatisfactory
  unsatisfied unsavory unsavoury unsay unscathed unscheduled unscientific unscrew unscrupulous unseasonable unseat
  unseemlier unseemliest unseemly unseen unset unsettle unsightlier unsightliest unsightly unsigned unskilled
  unsolicited unsolved unsophisticated unsound unsounder unsoundest unspeakable unspecified unstable unstructured
  unstuck unsubstantiated unsuccessful unsuccessfully unsuitable unsuited unsung unsupportable unsupported unsure
  unsuspecting untangle untenable unthinkable untidier untidiest untidy untie until untiring unto untold untouched
  untrained untrue untruer untruest untrustworthy untying unusable unused unusual unusually unveil unwanted unwarranted
  unwary unwashed unwelcome unwell unwieldier unwieldiest unwieldy unwilling unwind unwise unwiser unwisest unwittingly
  unworkable unworthy unwound unwrap unwritten up upbeat upbringing update upend upgrade upheaval upheld uphill uphold
  upholster upholsterer upholstery upkeep uplift upload upon upper uppermost upright uprising uproar uproot ups upset
  upshot upside upstairs upstanding upstart upstream uptake uptight uptown upturn upward upwardly uranium urban urbane
  urbaner urbanest urchin urge urgency urgent urgently urinate urine urn us usable usage use useable used useful
  usefully useless uselessly user usher using usual usually usurp utensil uteri uterus uteruses utilisation utilise
  utilitarian utilitarianism utility utilization utilize utmost utter utterance utterly vacancy vacant vacate vacation
  vaccinate vaccination vaccine vacillate vacua vacuous vacuum vagabond vagary vagina vaginae vaginal vagrant vague
  vaguely vaguer vaguest vain vainer vainest valentine valet valiant valid validate validation validity validly valise
  valley valor valour valuable value valueless valve vampire van vandal vandalise vandalism vandalize vane vanguard
  vanilla vanish vanity vanquish vapor vaporise vaporize vapour variable variance variant variation variety various
  variously varnish varsity vary vase vast vaster vastest vastly vat vault veal vector veer vegetable vegetarian
  vegetarianism vegetation vehement vehemently vehicle veil vein velocity velour velvet velvety vend vender vendor
  veneer venerable venerate veneration vengeance vengeful venison venom venomous vent ventilate ventilation ventilator
  ventricle ventriloquist venture venue veracity veranda verandah verb verbal verbally verbatim verbiage verbose
  verbosity verdict verge verier veriest verification verify veritable vermin vernacular versatile versatility verse
  version versus vertebra vertebrae vertebrate vertical vertically vertices vertigo verve very vessel vest vestibule
  vestige vestment vet veteran veterinarian veterinary veto vetoes vex vexation vexes vi via viability viable viaduct
  vial vibrant vibrate vibration vicar vicarious vicariously vice vicinity vicious viciously victim victimise victimize
  victor victorious victory video videotape vie vied view viewer viewpoint vigil vigilance vigilant vigilante vigor
  vigorous vigorously vigour vii viii vile viler vilest vilify villa village villager villain villainous villainy
  vindicate vindictive vine vinegar vineyard vintage vinyl viola violate violation violence violent violently violet
  violin viper viral virgin virginity virile virility virtual virtually virtue virtuosi virtuoso virtuous virtuously
  virulent virus viruses visa vise visibility visible visibly vision visionary visit visitation visitor visor vista
  visual visualize visually vital vitality vitally vitamin vitriolic vivacious vivaciously vivacity vivid vivider
  vividest vividly vivisection vizor vocabulary vocal vocalist vocation vocational vociferous vociferously vodka vogue
  voice void volatile volcanic volcano volcanoes volition volley volleyball volt voltage volume voluminous voluntarily
  voluntary volunteer voluptuous vomit voodoo voracious vortex vortexes vortices vote voter vouch voucher vow vowel
  voyage voyager vulgar vulgarer vulgarest vulgarity vulnerability vulnerable vulture vying wad waddle wade wafer waffle
  waft wag wage wager wagon waif wail waist waistline wait waiter waitress waive waiver wake waken walk walker walkout
  wall wallet wallop wallow wallpaper walnut walrus walruses waltz waltzes wan wand wander wanderer wane wanna wanner
  wannest want wanton war warble ward warden wardrobe warehouse warfare warhead warier wariest warlike warm warmer
  warmest warmly warmth warn warnings warp warpath warrant warranty warren warrior wart wartime wary was wash washable
  washcloth washer washes washings washout washroom wasp wastage waste wastebasket wasteful wastefully wasteland watch
  watchdog watchful watchman watchmen watchword water watercolor watercolour waterfall waterfront waterier wateriest
  waterlogged watermark watermelon waterproof watershed watertight waterway waterworks watery watt wave waveform
  wavelength waver wavier waviest wavy wax waxes waxier waxiest waxy way waylaid waylay wayside wayward we weak weaken
  weaker weakest weakling weakly weaknesses wealth wealthier wealthiest wealthy wean weapon weaponry wear wearier
  weariest wearily weariness wearisome weary weasel weather weave weaver web wed wedder weddings wedge wedlock wee weed
  weedier weediest weedy week weekday weekend weekly weep weer weest weigh weight weightier weightiest weighty weird
  weirder weirdest weirdo welcome weld welder welfare well wellington welt welter went wept were werewolf werewolves
  west westerly western westward wet wetter wettest whack whale whaler wharf wharves what whatever whatsoever wheat
  wheedle wheel wheelbarrow wheelchair wheeze when whence whenever where whereabouts whereas whereby wherein whereupon
  wherever wherewithal whet whether whew which whichever whiff while whilst whim whimper whimsical whine whinny whip
  whir whirl whirlpool whirlwind whirr whisk whisker whiskey whisky whisper whistle white whiten whiter whitest
  whitewash whittle whiz whizz whizzes who whoa whoever whole wholehearted wholeheartedly wholesale wholesaler wholesome
  wholly whom whoop whopper whore whose why wick wickeder wickedest wickedly wickedness wicker wicket wide widely widen
  wider widespread widest widow widower width wield wife wig wiggle wigwam wild wildcat wilder wildernesses wildest
  wildfire wildlife wildly wilful wilfully wilier wiliest will willful willfully willingly willingness willow willpower
  wilt wily win wince winch wind windfall windier windiest windmill window windowpane windpipe windscreen windshield
  windy wine wing wingers wink winner winnings winsome winsomer winsomest winter winterier winteriest wintertime wintery
  wintrier wintriest wintry wipe wiper wire wirier wiriest wiry wisdom wise wisecrack wisely wiser wisest wish wishbone
  wishes wishful wisp wispier wispiest wispy wist wistful wistfully wit witch witchcraft with withdraw withdrawal
  withdrawn withdrew wither withheld withhold within without withstand withstood witless witnessed witnesses witnessing
  witticism wittier wittiest witty wive wiz wizard wizened wizes wizzes wobble wobblier wobbliest wobbly woe wok woke
  woken wolf wolves woman womanhood womankind womb wombat women won wonder wonderful wonderfully wonderland wondrous
  wont woo wood woodchuck wooden woodener woodenest woodier woodiest woodland woodpecker woodsman woodsmen woodwind
  woodwork woody woof wool woolen woolie woolier wooliest woollen woollier woolliest woolly wooly word wordier wordiest
  wordings wordy wore work workable workbench workbook worker workforce workings workload workman workmanship workmen
  workout workplace workshop workstation world worldlier worldliest worldly worldwide worm wormhole worn worrisome worry
  worse worsen worship worshiper worshipper worst worth worthier worthiest worthless worthwhile worthy wot would wound
  wounder wove woven wow wrangle wrangler wrap wrapper wrappings wrapt wrath wreak wreath wreathe wreck wreckage wrecker
  wren wrench wrest wrestle wrestler wretch wretcheder wretchedest wrier wriest wriggle wright wring wringer wrinkle
  wrist wristwatch writ writable write writer writhe writings written wrong wrongdoer wrongdoing wronger wrongest
  wrongly wrote wrought wrung wry wryer wryest xci xcii xciv xcix xcvi xcvii xenophobia xi xii xiii xiv xix xv xvi xvii
  xviii xx xxi xxii xxiii xxiv xxix xxv xxvi xxvii xxviii xxx xxxi xxxii xxxiii xxxiv xxxix xxxv xxxvi xxxvii xxxviii
  xylophone yacht yack yak yam yank yap yard yardstick yarn yawn year yearling yearly yearn yearnings yeast yell yellow
  yellower yellowest yelp yen yes yeses yesterday yet yeti yew yield yock yodel yoga yoghourt yoghurt yogurt yoke yokel
  yolk yonder you young younger youngest youngster your yourself yourselves youth youthful yowl yuck zanier zaniest zany
  zeal zealous zebra zenith zero zeroes zest zeta zigzag zillion zinc zincked zincking zip zipper zodiac zombi zombie
  zone zoo zoological zoologist zoology zoom zucchini
