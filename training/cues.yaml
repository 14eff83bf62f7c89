# Cue phrases: regular expressions, matched on whole words against a speech in lower case, one sentence a line,
# with contractions spelled out ("i'll" is "i will", "can't" is "can not"), names as "sam" and numbers as "ten".
# They are evidence, not rules: training weighs each one, and each group as a whole. The weights file keeps a copy.

macros:
  MONEY: (?:money|cash|dollars?|cents?|pounds?|shillings?|guineas?|crowns?|sovereigns?|francs?|rupees?|pence|penny|dime|nickel|quid|bucks?|credits?|coins?|gold|silver|cheque|funds)
  JOB: (?:job|work|position|post|place|situation|berth|employment|opening|vacancy|billet)
  PAY: (?:wages?|salary|raise|a (?:week|month|year|day)|per (?:week|month|cent)|commission|promotion)
  START: (?:^|, |; )(?:(?:now|then|and|but|so|just|please|you|well|oh|do) )*
  WILL: (?:i|we) (?:will|shall|am going to|are going to|would|can)
  HARM: (?:kill|shoot|blow|break|smash|thrash|whip|lick|hang|cut|knock|beat|wring|skin|ruin|expose|sue|report|murder|flog|burn|punch|fix you|have you)
  NAME: (?:fool|idiot|coward|dog|cur|pig|swine|ass|rascal|scoundrel|villain|wretch|brute|beast|blockhead|hound|skunk|snake|rat|worm|devil|hypocrite|lout|oaf|moron|bastard|loafer|imbecile|puppy)s?
  FARE: (?:drink|dinner|supper|lunch|luncheon|breakfast|tea|coffee|bite|glass|cup|beer|wine|whisk(?:e)?y|brandy|cigar|smoke|meal|grub)
  GOOD: (?:kind|good|brave|clever|wonderful|splendid|fine|great|noble|generous|smart|best|wonder|marvel|genius|angel|brick|treasure|magnificent|excellent|beautiful|lovely|pretty|handsome)

cues:
  money_request:
    - (?:lend|loan|advance|spare|stake) (?:me|us)
    - (?:can|could|will|would) you .{0,25}(?:lend|loan|spare|advance|let me have)
    - (?:give|let) (?:me|us) .{0,30}MONEY
    - (?:i|we) (?:need|want|must have|have got to have) .{0,25}MONEY
    - borrow|a loan|the loan|an advance
    - i will (?:pay (?:you|it) back|repay|return it)
    - (?:have you|you got|you have) .{0,20}MONEY.*\?
  debt_demand:
    - you (?:still )?owe|owing|owed|overdue|arrears|(?:is|was|falls) due
    - pay (?:up|me|us|what|your|the|for)
    - rent|your (?:bill|account|debt|note)|mortgage
    - (?:my|our) (?:money|share|half|wages|pay|cut)
    - give (?:it |me )?back|settle (?:up|your|the)
  money_offer:
    - WILL (?:give|pay|lend|send|advance|leave) you .{0,40}MONEY
    - (?:here is|here are|there is|take) .{0,25}MONEY
    - reward|worth your while|for your trouble|keep the change|name your (?:own )?(?:price|figure)
    - a (?:little )?(?:present|gift)|it is yours|(?:shall|will) be yours|accept (?:this|it|a)
    - you (?:shall|can|may) have .{0,25}MONEY
    - (?:if|do) you (?:need|want) .{0,15}MONEY
  job_offer:
    - (?:give|offer|find|get) you .{0,20}JOB
    - (?:want|like|take|need) (?:a|the) JOB.*\?
    - work(?:ing)? for (?:me|us)|(?:hire|engage|employ|promote|appoint) you|take you on|you are (?:hired|engaged)
    - (?:make|making) you .{0,15}(?:foreman|manager|partner|captain|head|chief|assistant)|partnership
    - (?:you|your) .{0,50}PAY
    - (?:i|we) (?:need|want|could use) a (?:good )?(?:man|hand|boy|girl|woman|clerk)
    - (?:can|could) you (?:start|begin)|(?:start|begin|report) (?:on )?(?:to-?morrow|monday)
  job_request:
    - (?:i|we) (?:want|need|would like|am looking for|came for) .{0,15}(?:JOB|raise)
    - give me (?:a|the|one|another) (?:JOB|chance|trial|try|raise)
    - i (?:quit|resign|am quitting|give notice)|my (?:notice|resignation)|going to quit
    - (?:day|week|afternoon|evening) off|leave of absence|a (?:vacation|holiday)
    - any (?:JOB|use for)|take me on|hire me|try me|i can do anything
  bargain:
    - (?:sell|trade|swap) (?:you|it|me|them)|(?:buy|purchase) (?:it|your|them|you out)
    - (?:what|how much) (?:will|would|do) you (?:take|give|want|ask)|how much
    - WILL (?:give|offer|take) .{0,30}ten.{0,30} for
    - price|bargain|cheap|for sale|a deal|terms|discount|apiece|take it or leave it
  order:
    - START(?:bring|fetch|send|call|ring|hand|put|carry|saddle|hitch|open|shut|close|hold|drive|run|pack|write|show)
    - START(?:go (?:and|to|down|up|out|back|over|get)|get (?:me|the|a|your|up|some)|take (?:this|these|that|the|him|her|them))
    - i want you to|you are to|you will (?:go|take|stay|report|remain)|see (?:to it|that)|that is an order
    - at once|immediately|be quick|hurry|look sharp|right away|this (?:minute|instant)
    - START(?:wait|stay|stand|stop|keep|sit|follow|tell (?:him|her|them|sam|the))
  dismissal:
    - START(?:get out|clear out|go away|be off|begone|get off|beat it|get along|run along|off with you|out you go|away with you|git|scram)
    - you are (?:fired|discharged|dismissed|sacked|through)|(?:fire|discharge|dismiss) you|your services
    - leave (?:me|this|my|the (?:room|house|town))|let me alone|out of (?:here|my|this)
    - (?:never|not) (?:come back|come here|show your face|set foot|let me see you)
    - you (?:may|can) go|pack your|that will (?:do|be all)
  reprimand:
    - ashamed|shame on|for shame|disgrace
    - how (?:dare|could) you|what do you mean by|how (?:many times|often)
    - you (?:should|ought) (?:not )?(?:to )?have|you (?:have|had) no (?:right|business)|know better
    - (?:did not i|did i not|have not i|i) (?:tell|told|warned) you (?:not|to|never)
    - you are (?:always|late|drunk|never)|you (?:always|never)|late again
    - i will not (?:have|stand|allow)|your fault|disappointed|surprised at you|no way to
  accusation:
    - you (?:have )?(?:lie|lied|are lying|stole|stolen|killed|murdered|cheated|robbed|betrayed|deceived|swindled|tricked|forged)
    - liar|thief|murderer|traitor|cheat|swindler|impostor|fraud|spy|a lie
    - arrest|warrant|my prisoner|charge you|name of the law
    - it was you|i (?:saw|caught) you|do not (?:deny|lie)|game is up|i know (?:who|what) you
  threat:
    - WILL HARM
    - or (?:else|i will|i shall|you will|we will|by)
    - if you .{0,70}(?:i|we) (?:will|shall)
    - hands up|(?:throw|put|hold) up your hands|dead man|do not move|your life|a bullet
    - you (?:will|shall) (?:be sorry|regret|pay|suffer|die|rue)|get even|worse for you|last (?:chance|warning)
    - (?:call|send for|go to) the (?:police|sheriff|constable|guard)|i (?:will )?give you ten (?:minutes|seconds|hours|days)
  challenge:
    - (?:i|will) (?:bet|wager|lay you)|a (?:bet|wager)
    - i (?:dare|defy|challenge) you|if you dare|are you (?:afraid|game|scared|man enough)
    - fight (?:me|you|it out)|step outside|race you|duel|satisfaction|i can (?:lick|whip|beat)|let us see (?:you|who|what you)
  insult:
    - you (?:are )?(?:\w+,? ){0,4}NAME
    - NAME
    - you look like|you are (?:nothing but|no|not fit|only a)|call yourself|make me (?:sick|tired|laugh)|likes of you
    - stupid|ugly|dirty|miserable|lazy|worthless|ignorant|filthy|cowardly|contemptible
  interrogation:
    - who are you|what is your (?:name|business|game)|who (?:sent|told) you|what do you want
    - what (?:are|were|have) you (?:been )?(?:doing|done|up to)|what brings you
    - where (?:have you been|were you|did you (?:get|go|come)|are you going)
    - why (?:did|do|are|have|were) (?:not )?you|how (?:did|came|come|do) you
    - explain|answer me|out with it|speak up|tell me (?:the truth|why|what|where|who|how)|for yourself\?|meaning of this
  scheme:
    - i have (?:got )?(?:a|an) (?:\w+ )?(?:plan|idea|scheme|proposition)|(?:my|the) plan|tell you what
    - you and (?:i|me)|between us|ten of us|go halves|split|divide|share and share
    - are you (?:in|with (?:me|us))|what do you say|suppose we|why not we|we (?:could|might)
    - we will .{0,50}(?:and|then|while)
  plea:
    - (?:help|save|protect|spare) (?:me|us|him|her|my)
    - i (?:beg|implore|beseech|entreat|pray)|(?:god|heaven|pity|mercy)'?s'? sake|have (?:mercy|pity)|for my sake
    - (?:a|one|great) favou?r|do something for me|your (?:help|advice|assistance)
    - please|will not you|promise me
    - do not (?:leave|go|send|hurt|shoot|let)
  secrecy:
    - (?:do not|never|must not|will not) (?:you )?(?:tell|say (?:a word|anything)|mention|breathe|let on|give me away)
    - not a word|say nothing|keep (?:it|this|that) (?:quiet|dark|to yourself)|mouth shut|between (?:ourselves|you and me)
    - secret|secrecy|in confidence|(?:nobody|no one) (?:must|need)|must (?:not|never) know
    - hide (?:me|him|her|it|this)|if (?:any ?one|anybody|they|he|she) asks?|(?:not|never) (?:seen|saw) me
  confession:
    - i (?:must |will |have to )?(?:confess|admit|own up|apologi[sz]e)|confession|apology|clean breast
    - forgive me|i am (?:\w+ )?sorry|beg your pardon|my fault|i am (?:ashamed|to blame)
    - i (?:have )?(?:lied|stole|killed|deceived|cheated|wronged|took|did it)|it was (?:i|me)
    - i (?:was|have been|am) (?:a |an )?(?:wrong|fool|coward|fraud|thief|brute|mistaken)
    - truth is|never told|something to tell you|i (?:did not|never) mean
  warning:
    - look out|watch out|beware|be careful|take care|on your guard|i warn|warn you|warning
    - danger|dangerous|not safe|for your li(?:fe|ves)|too late
    - (?:they|he|she) (?:will|is going to|are going to|means? to) (?:HARM|get you|catch)
    - (?:they|police|sheriff) (?:are|is) (?:coming|after|here)|after you|looking for you
    - fire!|on fire|bad news|accident|(?:is|been) (?:dead|dying|shot|killed|hurt|robbed)
  advice:
    - (?:you (?:had |would )?|^)better (?:not|go|get|take|come|stay|keep|let|\w+)
    - if i (?:were|was) you|(?:my|of) advice|advise|recommend|in your place|take (?:it from me|my word|a tip)
    - you (?:ought to|should|need)|what you (?:need|want) is|best thing|do you good|your own good
    - why do not you|START(?:never|do not (?:worry|be|let|try)|try|cheer up|forget)
  invitation:
    - STARTcome (?:in|on|along|with|and|up|over|down|to|out|home|round)
    - (?:have|take|some|for|to) (?:a |some |another )?FARE
    - (?:will|would) (?:not )?you (?:like to |care to )?(?:come|join|have|dine|stay|step|sit|walk|go|dance)
    - (?:dine|eat|drink|stay|stop|ride|walk|go|come|dance) with (?:me|us)|join (?:me|us)|my (?:guest|treat)|on me
    - let us (?:go|have|take|get)|take a (?:seat|chair)|sit down|make yourself|invite|welcome
  help_offer:
    - (?:let me|WILL|can i|may i|shall i) (?:help|assist|protect|carry|take care|look after|see you|stand by|show you)
    - (?:anything|what) (?:i can|can i) do|at your service|of (?:any )?(?:help|assistance|service)|do for you
    - (?:count|rely|depend|call) (?:up)?on me|leave (?:it|that|him) to me|if you (?:ever )?need|allow me
    - do not be afraid|you are safe|(?:nobody|no one) (?:shall|will) (?:hurt|harm|touch)
  courtship:
    - i (?:\w+ ){0,2}(?:love|loved|adore|worship) you|in love with you|crazy about you|fond of you
    - marry me|be my (?:wife|husband|girl)|be mine|marry you|(?:get|be) married|will you have me
    - (?:do|could|can) (?:not )?you (?:\w+ )?(?:love|care for|like) me
    - kiss|darling|sweetheart|dearest|my heart|your eyes|without you|only (?:girl|woman|man)
  parting:
    - good-?bye?|farewell|adieu|adios
    - never (?:see|meet|speak to) .{0,15}again|for ?ever|the last time
    - (?:all )?over between|(?:through|done) with you|we must part|your ring|leaving you|it is (?:all )?over
    - i (?:can|do|will|could) (?:not|never) (?:marry|love|be your)
  gossip:
    - they say|people say|(?:i|have you|did you) (?:hear|heard)|rumou?r|i am told|it is said|everybody knows|they tell me
    - (?:he|she) is (?:a|an|no|nothing|the) .{0,25}(?:NAME|liar|thief|fraud|drunk)
    - (?:he|she) (?:drinks|owes|ran (?:off|away)|never)|his wife|her husband
  praise:
    - thank you|thanks|obliged|grateful|bless you|indebted|never forget|owe you
    - you (?:are|have been|were|look) (?:\w+ ){0,3}GOOD
    - GOOD of you|well done|good (?:work|for you|boy|girl)|bravo|congratulat\w+|proud of you|admire
    - you (?:have )?saved|you did (?:it )?(?:\w+ )?well
  grievance:
    - i am (?:so |dead )?(?:tired|sick|weary|lonely|lonesome|starving|hungry|ruined|broke|miserable|worn)
    - i can not (?:stand|bear|go on|sleep)|i wish i (?:was|were|had never|could die)
    - not fair|nobody (?:cares|ever)|my luck|what (?:am i to|shall i) do|become of me|slave|slaved
    - i have (?:not (?:had|eaten|slept)|lost|no)
  reply_accept:
    - ^(?:all right|very well|very good|certainly|of course|sure|agreed|done|gladly|with pleasure|yes|aye|okay)
    - i will (?:do it|do so|go|come|try|take it)|i (?:accept|promise|agree)|count me in|it is a (?:go|deal|bargain)|as you (?:wish|say|like)
  reply_refuse:
    - ^(?:no|never|nonsense|certainly not|not)
    - i (?:will|shall|can) not|i refuse|nothing doing|out of the question|none of your|rather not|not on your life|no, thank
  reply_haggle:
    - on (?:one )?condition|provided|only if|make it ten|if you will|not a (?:cent|penny) (?:more|less)|but (?:first|you must|only)
  reply_evade:
    - i (?:do not|can not|could not) (?:know|say|tell|remember|understand)|no idea
    - think (?:it over|about it)|we (?:will|shall) see|(?:another|other) time|never mind|not now|depends|talk (?:about|of) (?:it|that|something)

  # The rest name no type. They show whether a speech leans on what came before it.
  leans:
    - \A(?:and|but|then|so|or|because|besides|still|yet|only|for)
    - \A(?:yes|no|well|oh|ah|why|all right|of course|exactly)
    - \A(?:that|it|this|those|they|he|she)
    - he|him|his
    - she|her
    - they|them|their
    - (?:it|that|so|there|one)[.?!,]
    - said|says|told|asked
    - was|were|had
    - (?:--|\.\.\.)$
  addresses:
    - \A(?:say|look here|listen|see here|excuse me|hey|hello|good (?:morning|evening|day))
    - ^you
    - ^(?:will|would|can|could|do|did|are|have) (?:not )?you
    - ^(?:i|we) (?:will|shall|want|am)
    - sir|madam|ma'am|mister|miss|boss|stranger|friend|young (?:man|lady|woman)|my (?:boy|dear|man)
    - to-?day|to-?night|to-?morrow|now
    - MONEY
    - JOB|PAY
