# The situations that a pack is made of, and every way in which a player can answer them. The wording is model-written.
# To add a type, add one entry under `types` and raise `version`. docs/writing.md explains each key.
name: situations
version: 1

# Shorthand for the `wordings` of the types.
phrases:
  start: '(^|[,;:] )((now|then|and|but|so|just|please|kindly|pray|well|oh|o|here|first|do),? )*'
  i_will: '(i|we) (will|shall|am going to|are going to|mean to)'
  will_you: '(will|would|can|could)( not)? you( not)?( please| kindly| just)?'
  money: '(money|cash|dollars?|cents?|pounds?|shillings?|guineas?|crowns?|francs?|rupees?|euros?|credits?|pence|penny|dime|quid|bucks?|coins?|gold|silver|cheque)'
  job: '(job|work|position|post|place|situation|berth|employment)'
  fare: '(drink|dinner|supper|lunch|luncheon|breakfast|tea|coffee|bite|glass|cup|beer|wine|whiske?y|brandy|cigar|meal)'
  name: '(fool|idiot|coward|dog|cur|pig|swine|ass|rascal|scoundrel|villain|wretch|brute|beast|blockhead|hound|skunk|snake|rat|worm|hypocrite|lout|oaf|moron|loafer|imbecile|puppy|goose|donkey|simpleton|failure|nobody)'
  good: '(kind|good|brave|clever|wonderful|splendid|great|noble|generous|smart|best|wonder|marvel|genius|angel|brick|treasure|magnificent|excellent|faithful|honest|gallant|invaluable|credit)'

replies:
  reply_accept: {definition: The speaker says yes to something asked of them.}
  reply_refuse: {definition: "The speaker says no, denies a charge or stands defiant."}
  reply_haggle: {definition: "The speaker would say yes on other terms, and names them."}
  reply_evade: {definition: "The speaker plays for time, claims not to know or changes the subject."}

types:
  money_request:
    definition: The speaker wants the listener to lend, advance or hand over money or goods.
    theme: money
    standing: 1
    speakers: [peer, junior, rival]
    wordings:
      - '(lend|loan|advance|spare|stake) (me|us)(?! your (ears?|attention)| a (hand|minute|moment)| the (details|trouble))'
      - 'you (could|can) (lend|loan|spare|advance)'
      - '({start}|you )(give|let) (me|us) .{0,25}{money}'
      - '(i|we) (need|must have|have (got )?to have) .{0,15}{money}'
      - '(let me|can i|could i|may i|i want to|i would like to) borrow|the loan of'
      - 'have you (got )?(any|a|ten|some) .{0,12}{money}.*\?'
    titles: [A touch, Short again, Until pay day]
    staging:
      - catches you {at} with the look of someone who has already tried everybody else
      - falls into step with you {at}, and takes a while to come to the point
      - finds you {at}, just after you have been paid
      - waits until the two of you are alone {at}
    angles:
      goods:
        cue: ^(?!.*(\d|\b(money|cash|dollar|cent|pound|shilling|guinea|penny|pence|dime|quarter|trifle|sum|five|ten|hundred|price)))(.*\b(lend|loan|borrow|spare)( me| us| of)? (your|an?|another|the|that|some)\b)
        title: The loan of it
        apart: true
        staging: ["has come to borrow, and finds you {at}", "hurries up to you {at}, in want of something that you have"]
    accept:
      - {when: goods, text: "Lend it and welcome.", outcome: "It comes back a good deal the worse, and you buy another.", moves: trust+3 money-1, says: grant, sets: favour, deed: "lent {who} what {he} needed"}
      - {when: goods, text: "Tell {him} to keep it.", outcome: "It is a handsome gesture and well reported. You miss the thing within a week.", moves: standing+2 trust+1 money-2}
      - {text: "Give {him} what {he} asks.", outcome: "{He} takes it, and cannot quite look at you.", moves: money-2 trust+3, says: grant, sets: favour, deed: "helped {who} out when nobody else would"}
      - {text: "Hand it over and say there is no hurry about paying.", outcome: "{name} takes you at your word, in both respects.", moves: money-2 trust+2 standing+1, says: grant, sets: favour, deed: "emptied your pocket for {who}"}
      - {text: "Help, though it leaves you short yourself.", outcome: "You eat poorly that week. {name} notices.", moves: money-3 trust+3 respect+1, sets: favour, deed: "went short to help {who}"}
    refuse:
      - {when: goods, text: "Say that you need it yourself.", outcome: "You make a point of using it, and get some good of it.", moves: craft+2 trust-2, says: regret}
      - {when: goods, text: "Say that you never lend.", outcome: "It saves you a good deal, first and last. {name} takes it personally.", moves: money+2 trust-2, says: refuse, sets: grudge, deed: "would not lend {who} a thing"}
      - {text: "Keep what is yours.", outcome: "{name} says it doesn't matter. It plainly does.", moves: money+1 trust-2, says: refuse}
      - {text: "Say that you have nothing to spare.", outcome: "Your pocket clinks as you turn away, and you both hear it.", moves: money+1 wits+1 trust-2, says: regret}
      - {text: "Tell {him} no, and tell {him} why.", outcome: "{He} goes off sore, but does not say you are wrong.", moves: respect+2 trust-2, says: refuse, sets: grudge, deed: "turned {who} away empty-handed"}
    other:
      - {when: goods, text: "Ask what {he} wants it for.", outcome: "The answer is instructive. {name} had hoped not to give it.", moves: wits+2 trust-1}
      - {when: goods, text: "Offer to hire it out to {him}.", test: wits1, outcome: "{name} grumbles and pays.", moves: money+2 respect+1, failure: "{name} goes elsewhere, and tells them why.", fails: standing-2}
      - {text: "Agree, but at interest and in writing.", test: wits2, outcome: "It comes back on the day, with something on top.", moves: money+2 respect+1, failure: "The paper turns out to be worth what paper is worth.", fails: money-2 trust-1}
      - {text: "Ask around {town} for others to chip in.", outcome: "You raise it by evening, and everyone knows who did the raising. Everyone also knows who needed it.", moves: standing+2 respect-1 money-1}
      - {text: "Have {him} earn it by helping you with {chore}.", outcome: "{He} grumbles throughout, but you learn a job twice over by teaching it.", moves: craft+2 money-1 trust-1}
      - {text: "Offer half and make a good story of why.", outcome: "{name} leaves with half, feeling obscurely that {he} ought to apologise.", moves: wits+2 money-1}

  debt_demand:
    definition: The speaker calls in money, rent, goods or a share that the listener owes.
    theme: money
    standing: -1
    speakers: [creditor, rival]
    wordings:
      - 'you (still )?owe (me|us|.{0,20}{money})'
      - '{start}pay (up|me|us|what)'
      - '(your|the|that) (rent|bill|account|note|board|mortgage|debt) .{0,30}(due|owing|paid|settled|behind)'
      - '(i|we) (want|will have|have come for|came for|must have) (my|our|the|that) .{0,12}({money}|rent|share|pay|wages)'
      - 'when .{0,20}you .{0,12}pay|where is (my|the) (money|rent)'
      - '(give|hand) me (back )?my ({money}|share|wages|pay)'
      - 'you (will|must|have (got )?to) (pay|settle)'
    follows: [owing]
    titles: [The reckoning, Past due, An account to settle]
    staging:
      - has been waiting for you {at}, and has brought the figures
      - stops you {at}, where there are people to hear
      - steps into your path {at}
      - has not sought you out for the company
    accept:
      - {text: "Settle up on the spot.", outcome: "{name} seems almost sorry to lose the grievance.", moves: money-3 trust+2 standing+1, says: give_way}
      - {text: "Pay in full, and ask for a receipt.", outcome: "{He} writes it out slowly, and looks at you with new interest.", moves: money-2 respect+2}
      - {text: "Borrow elsewhere and pay {him} off.", outcome: "You are square with {name}, and crooked with somebody else.", moves: debt+2 trust+2 standing+1}
    refuse:
      - {text: "Tell {him} that {he} can wait.", outcome: "{He} can wait, and while waiting {he} can talk.", moves: money+2 standing-2 trust-1, says: refuse, sets: grudge, deed: "left {who} whistling for what was owed"}
      - {text: "Promise it for next week and keep out of sight.", outcome: "You come to know every back way in {town}.", moves: money+1 wits+1 trust-2, says: stall}
      - {text: "Deny that you owe a thing.", outcome: "You keep your money. {name} keeps the page.", moves: money+2 trust-3, says: refuse, sets: grudge, deed: "denied a debt to {who}"}
    other:
      - {text: "Offer to work it off.", outcome: "It takes your evenings for a fortnight, in full view of the neighbours.", moves: craft+2 standing-1}
      - {text: "Go through the account line by line.", test: wits2, outcome: "One item is down twice. {name} finds that you are the one owed.", moves: money+1 respect+2, failure: "You turn up an item that {he} had forgotten.", fails: money-3}
      - {text: "Pay a part and talk your way to more time.", outcome: "{name} gives you until the month's end, and makes a note of it.", moves: wits+2 money-1}

  money_offer:
    definition: The speaker holds out money, a present, a loan, a reward or a bribe to the listener.
    theme: money
    standing: -1
    speakers: [creditor, authority, rival, peer]
    wordings:
      - '{i_will} (give|pay|lend|send|advance|allow|leave) you .{0,30}{money}'
      - '{start}(here is|here are|there is|take) (this|these|the|that|a|ten|some|your) .{0,15}{money}'
      - 'worth your while|for your trouble|keep the change'
      - 'you (shall|can|may) have .{0,20}{money}'
      - '(here is|i have brought you|i have got) .{0,15}(present|gift|reward)'
      - '(let me|allow me to) (lend|pay) you'
      - 'your (pay|reward) (shall|will)|{i_will} (reward|pay) you'
    follows: [favour]
    titles: [An open hand, Something for you, No strings mentioned]
    staging:
      - draws you aside {at}, one hand already in a pocket
      - finds you {at} and seems to be in a giving mood
      - has been looking for you, and runs you down {at}
      - stops you {at}, after a glance to see who is near
    angles:
      bribe:
        cue: \b(keep (your mouth|quiet|still)|say nothing|look the other way|forget (what|you|that)|if you('ll| will))\b
        title: The price of you
    accept:
      - {text: "Take it, with thanks.", outcome: "It sits warm in your pocket. So does the obligation.", moves: money+3 respect-1, says: thank, sets: owing, deed: "took money from {who}"}
      - {text: "Accept before {he} thinks better of it.", outcome: "Your haste is noticed, and described later to others.", moves: money+3 standing-1, says: thank, sets: owing, deed: "let {who} line your pocket"}
      - {text: "Take it, and ask no questions.", outcome: "{name} smiles like someone who has bought something.", moves: money+2 trust+1 standing-2, sets: owing, deed: "took what {name} offered and asked no questions"}
      - {when: bribe, text: "Take the money and the condition with it.", outcome: "It is the easiest you ever earned. You sleep badly anyhow.", moves: money+3 standing-2, sets: guilt, deed: "let {who} buy you"}
    refuse:
      - {text: "Say that you take only what you earn.", outcome: "{name} is put out, but the remark gets around.", moves: standing+2 respect+1 trust-1, says: decline, deed: "would not take {name}'s money"}
      - {text: "Decline as kindly as you can.", outcome: "{He} lets it drop, and thinks the more of you. You go on paying your own way.", moves: respect+3 money-1, says: decline}
      - {text: "Turn it down, loudly enough to be overheard.", outcome: "It is a fine gesture. {name} does not enjoy being the occasion of it.", moves: standing+3 trust-2, says: refuse}
    other:
      - {text: "Ask {him} to teach you something instead.", outcome: "It costs {name} an afternoon, which {he} grudges more than the money.", moves: craft+2 trust-1}
      - {text: "Hint that {he} could do better than that.", test: wits2, outcome: "{name} laughs, and does better.", moves: money+3 respect+1, failure: "The offer is withdrawn while you are still talking.", fails: respect-2 standing-1}
      - {text: "Ask what the catch is.", outcome: "By the time you have it out of {him}, the mood has passed and you have learned a good deal.", moves: wits+2 trust-1}
      - {text: "Accept and stand everyone a round at {haunt}.", outcome: "It is gone by midnight and some of your own with it. They drink your health.", moves: standing+2 peer.trust+1 money-1}

  job_offer:
    definition: The speaker offers the listener work, a position, better pay, advancement or a partnership.
    theme: work
    standing: 0
    speakers: [authority, creditor]
    wordings:
      - '(give|offer|find|get) you .{0,20}{job}'
      - '(you|your) (want|like|take|need|looking for) (a |the |some )?{job}.*\?'
      - '(you|come and) .{0,15}work for (me|us)|(hire|engage|employ|promote|appoint) you|take you on|you are (hired|engaged)'
      - '(make|making) you .{0,15}(foreman|manager|partner|captain|head|chief|assistant)|you .{0,20}partnership'
      - '{i_will} (pay|give|start) you .{0,30}(a|per) (week|month|year|day)|(raise|double) your (salary|wages|pay)'
      - '(i|we) (need|want|could use) (a (good )?(hand|clerk|partner|helper|servant)|some(one|body)) (to|who|like)'
      - '(can|could) you (start|begin)|(enter|come into|take you into) my service'
    follows: [favour]
    titles: [An opening, A place for you, Work to be had]
    staging:
      - has been watching you work, and comes over to you {at}
      - sends for you, and looks you up and down before speaking
      - stops you {at} with a proposition
      - has a place to fill, and finds you {at}
    accept:
      - {text: "Shake hands on it.", outcome: "The pay is real, and so are the hours. {peer} sees little of you.", moves: money+2 craft+1 peer.trust-1, says: agree}
      - {text: "Say that you can start at once.", outcome: "{name} likes that. {rival}, who had hoped to be asked, does not.", moves: money+2 trust+1 rival.trust-2, says: agree, deed: "jumped at the chance that {name} gave you"}
      - {text: "Take it on whatever terms {he} likes.", outcome: "The terms are poor, but you learn more in a month than in the year before.", moves: craft+3 respect-1, says: agree}
    refuse:
      - {text: "Say that you will finish what you have in hand first.", outcome: "The chance goes elsewhere. People remark that you keep your word.", moves: standing+2 money-1, says: decline}
      - {text: "Thank {him} and stay as you are.", outcome: "{name} is not used to being refused, and finds it interesting.", moves: respect+2 money-1, says: decline}
      - {text: "Put {peer} forward in your place.", outcome: "{peer} gets the work, and tells everyone whom to thank.", moves: peer.trust+3 standing+1 money-1, deed: "gave up a good chance to {peer}"}
    other:
      - {text: "Hold out for better pay.", test: wits2, outcome: "{name} winces, and meets your figure.", moves: money+3 respect+1, failure: "{name} knows somebody who will do it for less.", fails: money-1 trust-2}
      - {text: "Ask for a trial first and show what you can do.", test: craft2, outcome: "By the second day nobody is calling it a trial.", moves: standing+2 money+2, failure: "The trial is short and well attended.", fails: standing-2}
      - {text: "Ask for time, and find out why the place is open.", outcome: "You learn a good deal about your predecessor. {name} learns that you asked.", moves: wits+2 trust-1, says: stall}

  job_request:
    definition: The speaker wants work, a chance, more pay or time off from the listener, or announces that they quit.
    theme: work
    standing: 2
    speakers: [junior, peer]
    wordings:
      - '(i|we) (want|need|would like|am looking for|came for) (a |some |the |that )?({job}|raise)'
      - 'give me (a|the|one|another|some) ({job}|chance|trial|try|raise)'
      - 'i (quit|resign|am quitting|give notice)|my (notice|resignation)|(i am|i will) (going to )?(quit|resign)(?! \w+ing| my)'
      - '(i|me) .{0,30}((day|week|afternoon|evening) off|leave of absence)'
      - 'you .{0,20}(any|a) {job} for me|take me on|hire me'
    titles: [A word for me, Wanting a chance, Cap in hand]
    staging:
      - has heard that your word counts for something now, and waits for you {at}
      - has plainly been rehearsing, and catches you {at}
      - comes up to you {at}, very straight in the back
    angles:
      quitting:
        cue: \b(quit|resign|notice|I'm (leaving|through|done)|my time)\b
        title: Giving notice
        apart: true
    accept:
      - {text: "Say yes and answer for it yourself.", outcome: "It comes out of your own pocket at first. {name} would walk through a wall for you.", moves: trust+3 money-2, says: grant, sets: favour, deed: "gave {who} a chance"}
      - {text: "Take {his} case to {boss}.", outcome: "{boss} agrees, and lets you know that you have used up a favour.", moves: trust+2 standing+1 boss.trust-1, sets: favour, deed: "spoke up for {who}"}
      - {when: quitting, text: "Let {him} go with a good word and something for the road.", outcome: "{He} is back within the month, and tells everyone how you behaved.", moves: standing+2 trust+1 money-2, sets: favour, deed: "let {who} go with a good word"}
    refuse:
      - {text: "Tell {him} that it cannot be done.", outcome: "The accounts are the better for it. {name} thanks you for your time.", moves: money+2 trust-2, says: regret}
      - {text: "Say not yet, and name what {he} has still to learn.", outcome: "It stings, the more for being accurate.", moves: respect+2 craft+1 trust-2}
      - {when: quitting, text: "Shrug and take on {his} work yourself.", outcome: "You draw two wages until {he} comes back, which {he} does, coolly.", moves: money+2 craft+1 trust-2}
    other:
      - {text: "Try {him} for a day at {chore} beside you.", outcome: "You lose half a day's work, and find out how much you know.", moves: craft+2 money-1}
      - {text: "Strike a deal that suits you both.", test: wits2, outcome: "Each of you goes away sure of having had the best of it.", moves: money+1 trust+2, failure: "{name} sees exactly whom it suits.", fails: trust-2}
      - {when: quitting, text: "Talk {him} into staying.", test: wits2, outcome: "It turns out that {he} only wanted to be asked.", moves: trust+2 standing+1, failure: "{He} stays, but only after naming a price.", fails: money-2}

  bargain:
    definition: The speaker wants to buy, sell or swap, talks up some goods, or sets out a price or terms.
    theme: money
    standing: 0
    speakers: [creditor, rival]
    wordings:
      - '{i_will} (sell|trade|swap)|(sell|trade|swap) (you|me)|({i_will}|i want to|i would like to) (buy|purchase)'
      - '(what|how much) (will|would|do) you (take|give|want for|ask for|charge)|(your|the) price.*\?'
      - '{i_will} (give|offer|take|pay) .{0,20}ten.{0,20} for(?! your trouble)'
      - 'you (can|may|shall) have (it|them|the \w+) for'
      - '(will|would|do) you (want to |like to )?(buy|sell|trade|swap)'
      - 'take it or leave it|is it a (bargain|deal)|my (price|terms) (is|are)|cost you .{0,10}ten'
    titles: [A matter of price, Terms, A deal on the table]
    staging:
      - is in a mood to do business, and finds you {at}
      - looks you over {at} as if guessing what you carry
      - gets down to terms with you {at}
      - catches you {at} and talks business
    angles:
      buying:
        cue: \b(I('ll| will|'d) (give|pay|buy|offer)|(will|'ll) you (take|sell)|want to (sell|buy)|how much|your price|want for)\b
        title: A buyer
        apart: true
        staging: ["has taken a fancy to something of yours, and finds you {at}", "comes to you {at} as a buyer, for once"]
    accept:
      - {text: "Close the deal as it stands.", outcome: "You pay a little over the odds. {name} will be glad to see you again.", moves: trust+2 money-2, says: agree}
      - {text: "Agree to {his} terms without a murmur.", outcome: "Word goes round that you are a pleasure to deal with. It is a costly reputation.", moves: standing+2 money-2, says: agree}
      - {text: "Take the deal, and pass it on at a profit.", outcome: "It works, and {name} hears what you got for it.", moves: money+2 trust-2, says: agree}
      - {when: buying, text: "Sell and be glad of the money.", outcome: "You miss it sooner than you expected, and {name} thinks you an easy mark.", moves: money+3 respect-1, says: agree}
      - {when: buying, text: "Let {him} have it at a friend's price.", outcome: "{name} knows what it was worth, and knows that you know.", moves: trust+3 money-1}
    refuse:
      - {text: "Walk away from it.", outcome: "{name} calls a better offer after you. You keep walking, and keep your money.", moves: money+1 respect+1 trust-2, says: refuse}
      - {text: "Say that you will make do with what you have.", outcome: "Making do turns out to be an education.", moves: craft+2 trust-1}
      - {text: "Tell everyone in earshot what you think of those terms.", outcome: "They agree with you. {name} does no more business that day.", moves: standing+2 trust-3, sets: grudge, deed: "spoiled a day's trade for {who}"}
      - {when: buying, text: "Say that it is not for sale.", outcome: "People like to hear that something isn't.", moves: standing+2 trust-1, says: refuse}
      - {when: buying, text: "Keep it and put it to use yourself.", outcome: "It earns its keep. {name} watches it do so.", moves: craft+2 trust-2}
    other:
      - {text: "Haggle.", test: wits1, outcome: "It takes an hour, and you both enjoy it. You enjoy it more.", moves: money+2 respect+1, failure: "You beat {him} down to somewhat more than {he} first asked.", fails: money-2}
      - {text: "Look hard for the catch before you answer.", test: craft2, outcome: "You find it, point to it, and name your own terms.", moves: money+2 standing+1, failure: "There is no catch, and now there is no deal.", fails: trust-2}
      - {text: "Keep {him} talking, and learn how it is done.", outcome: "{name} realises too late that {he} has been giving a free lesson.", moves: wits+2 trust-1}
      - {when: buying, text: "Run the price up.", test: wits2, outcome: "{name} pays, with the air of having a tooth out.", moves: money+3 respect+1, failure: "{name} finds that {he} can live without it.", fails: money-1 trust-1}

  order:
    definition: The speaker tells the listener to do a job, run an errand or obey.
    theme: work
    standing: -2
    speakers: [authority]
    wordings:
      - '{start}(fetch|bring|send|saddle|hitch|sweep|clean|wash|scrub|pack|load|unload|copy|write|deliver|carry|light|lock|open|shut|close|ring|call|cut(?! out)|mend|feed|drive|hand) (me|us|the|a|an|my|this|that|these|those|ten|some|another|sam|up the|out the|for)'
      - '{start}(you )?(go|run|ride) (and|to|down|up|out|over|back|round|into) \w+ \w+'
      - '{start}(get (me(?! a {job})|us|the|some|to work|back to|ready)|take (this|these|that|the) .{0,30}(to|over|down|up|round)|put (the|this|these|that|those) |tell (sam|the|mr|mrs|miss) .{0,20}(to|that|i))'
      - 'i want you to (?!know|understand|be\b|see|believe|think|feel|have|forgive|marry|love|like|tell|promise|come|stay|rest|sleep|go to (sleep|bed)|get (back|well)|remember|listen|stop|quit)'
      - 'you are to (?!be\b|have)|{start}see (to it|that)|that is an order'
    follows: [owing]
    titles: [Orders, No time like now, Wanted at once, Your instructions, Look lively]
    staging:
      - finds you {at} and wastes no breath on greetings
      - looks round for somebody to tell, and sees you
      - calls you over {at}
      - interrupts you in the middle of {chore}
      - is in no mood to say anything twice
    angles:
      errand:
        cue: \b(fetch|bring|carry|deliver|take (this|these|it|that|a message)|(go|run|ride) (\w+ ){0,5}and (get|tell|ask|find|buy))\b
        title: An errand
    accept:
      - {text: "Do as you are told.", outcome: "{name} does not thank you, but stops checking on you. {rival} has a name for people like you.", moves: trust+2 rival.respect-1, says: comply}
      - {text: "Jump to it, and do it properly.", outcome: "Your own affairs go hang for the day. You get the knack of something.", moves: craft+2 trust+1 money-1, says: comply}
      - {text: "Obey briskly where people can see.", outcome: "It is noticed, as you meant it to be. {peer} notices that you meant it.", moves: standing+2 peer.respect-1, says: comply}
      - {when: errand, text: "Set off at once.", outcome: "You are back sooner than expected, and out of pocket for the trip.", moves: trust+2 craft+1 money-1, says: comply}
      - {text: "See to it, and do a little more than was asked.", outcome: "Nobody pays for the tidying. {name} notices it, though.", moves: trust+2 respect+1 money-1, sets: favour, deed: "did more for {who} than you were told to"}
      - {text: "Swallow your pride and get on with it.", outcome: "It is not work that anybody admires you for. {name} finds that {he} can rely on you.", moves: trust+3 standing-1, says: comply}
    refuse:
      - {text: "Say that you will not be ordered about.", outcome: "There is a silence. The others talk of it for days.", moves: standing+2 trust-3, says: refuse, sets: grudge, deed: "defied {who} before witnesses"}
      - {text: "Nod and slip off to some paying work of your own.", outcome: "You make a little on the side. {name} can count heads.", moves: money+2 trust-2, sets: guilt, deed: "shirked {name}'s orders to work on the side"}
      - {text: "Tell {him} to {his} face that it is a bad idea.", outcome: "{name} does not like it, or you, but thinks it over.", moves: respect+2 trust-2}
      - {text: "Pretend not to have heard.", outcome: "You get a quiet hour at {chore}. {name} is not deceived.", moves: craft+2 trust-2}
      - {text: "Say that it is not your job.", outcome: "Strictly speaking it is not. Your own job goes the better for it.", moves: craft+2 trust-2, says: refuse}
      - {when: errand, text: "Leave it for {peer} to do.", outcome: "It gets done, and you have the afternoon to earn in. {peer} has a long memory.", moves: money+2 peer.trust-2}
    other:
      - {text: "Ask what it is worth to {him}.", test: wits2, outcome: "{name} stares, then pays, to save time.", moves: money+2 respect+1, failure: "It is worth your place, {he} explains.", fails: trust-2 standing-1}
      - {text: "Say that you have a better idea.", test: craft2, outcome: "You have. By next week it is how the thing has always been done.", moves: standing+2 respect+2, failure: "You find out why it is done the other way.", fails: respect-2 money-1}
      - {text: "Obey, and grumble about it afterwards at {haunt}.", outcome: "You find a large and sympathetic audience. One of them repeats it.", moves: standing+2 trust-2}
      - {text: "Ask the reason before you stir.", outcome: "You get the reason, which is instructive, and a look, which is too.", moves: wits+2 trust-1}
      - {text: "Do it, and put it down as extra time.", outcome: "The claim is paid. It is also remembered.", moves: money+2 respect-1}
      - {when: errand, text: "Go, and do some business of your own on the way.", outcome: "Both errands prosper. Only one of them was supposed to take all day.", moves: money+2 trust-1}
      - {when: errand, text: "Pay somebody else to see to it.", outcome: "It is done, and you are seen to be a person who has things done.", moves: standing+2 money-2}

  dismissal:
    definition: The speaker sacks the listener, turns them out or tells them to leave.
    theme: work
    standing: -2
    speakers: [authority]
    wordings:
      - '{start}(you )?(get out|clear out|go away|be off|begone|get off my|beat it|off with you|out you go|away with you|scram)'
      - 'you are (fired|discharged|dismissed|sacked)|(fire|discharge|dismiss|sack) you|your services'
      - '{start}leave (this|my|the) (room|house|town|office|place|ship)|out of my (sight|house|office)'
      - '(never|do not) (come back|come here|show your face|set foot|let me see you)'
    follows: [grudge]
    titles: [Shown the door, Not wanted here, Marching orders]
    staging:
      - has had a bad day, and you are the nearest part of it
      - has had enough of you, and says so {at}
      - does not trouble to lower {his} voice
    accept:
      - {text: "Go quietly and let {him} cool.", outcome: "You lose some days' pay. Then {name} sends for you as though nothing had happened.", moves: trust+2 money-2, says: give_way}
      - {text: "Leave with your head up.", outcome: "It is a good exit, and is spoken of. {name} has you back by the week's end.", moves: standing+2 money-2}
      - {text: "Clear out, and pick up odd jobs until it blows over.", outcome: "It pays better than you expected, though it does not look well.", moves: money+2 standing-2}
    refuse:
      - {text: "Stay exactly where you are.", outcome: "{name} has no plan for that, and has to let it pass.", moves: respect+2 trust-2, says: refuse, deed: "stood your ground when {name} ordered you out"}
      - {text: "Go on with your work as if you had not heard.", outcome: "The work is good enough to make it awkward. You stay.", moves: craft+2 trust-1}
      - {text: "Demand what is due to you first.", outcome: "Counting it out takes long enough for {him} to relent, though not to forgive.", moves: money+2 trust-2}
    other:
      - {text: "Talk {him} round.", test: wits2, outcome: "Ten minutes later {he} is asking your opinion of something.", moves: trust+2 standing+1, failure: "Each word costs you another day in disgrace.", fails: money-2 standing-1}
      - {text: "Ask for one chance to prove your worth.", test: craft2, outcome: "{name} watches, grunts, and does not mention it again.", moves: respect+2 standing+1, failure: "You are kept on out of pity, at pity's wages.", fails: money-2 respect-1}
      - {text: "Ask around to learn what is really eating {him}.", outcome: "It was never about you. {name} would rather you had not found that out.", moves: wits+2 trust-1}

  reprimand:
    definition: The speaker finds fault with how the listener has behaved or worked.
    theme: work
    standing: -1
    speakers: [authority, creditor, admirer, peer]
    wordings:
      - '(ashamed of|surprised at|disappointed in|disgusted with) you|shame on you|for shame|you .{0,15}(ashamed|disgrace)'
      - 'how dare you|how could you|what do you mean by (?!saying)\w+ing'
      - 'you (ought|should) (not )?(to )?have (?!seen|heard|been|to\b)|you (had|have) no (right|business)'
      - 'you are (late|always|for ?ever)|you (have )?(neglected|forgot(ten)?|spoiled|spoilt|botched|wasted|kept me waiting)'
      - '(did|have) not i (tell|told) you|i (have )?told you (not|to|never)|how (often|many times)'
      - '(do not|never) (ever )?(let me (catch|hear)|do that again)|i will not have (you|it|that)|you (ought to|should) know better'
    follows: [guilt, grudge]
    titles: [A dressing-down, Found wanting, Hard words]
    staging:
      - has been saving this up, and lets you have it {at}
      - is waiting for you {at} with folded arms
      - has heard how you behaved yesterday
      - takes you to task {at}
    accept:
      - {text: "Admit that {he} is right.", outcome: "It takes the wind out of {him}. The onlookers had hoped for more from you.", moves: trust+2 standing-1, says: sorry}
      - {text: "Take it in silence, and do better.", outcome: "You put in unpaid hours, and it begins to show.", moves: craft+2 money-1}
      - {text: "Apologise and make amends out of your own pocket.", outcome: "It is handsomely done. {name} is left with nothing to be angry at.", moves: trust+2 standing+1 money-2, says: sorry}
      - {text: "Beg {his} pardon before everybody.", outcome: "It is a bad minute, and it is over. {name} did not think that you had it in you.", moves: respect+3 standing-2, says: sorry}
    refuse:
      - {text: "Give as good as you get.", outcome: "You win the exchange. {name} will be some time forgetting it.", moves: standing+2 trust-3, sets: grudge, deed: "answered {who} back in public"}
      - {text: "Say that you would do the same again.", outcome: "{name} had expected excuses, and is a little impressed to get none.", moves: respect+2 trust-2}
      - {text: "Shrug and go back to earning your living.", outcome: "You have a profitable afternoon and a chilly evening.", moves: money+2 trust-2}
      - {text: "Walk off while {he} is still talking.", outcome: "You put the temper into {chore}, where it does some good.", moves: craft+2 trust-2}
    other:
      - {text: "Explain how it looked from your side.", test: wits1, outcome: "{name} had not known that, and has the grace to say so.", moves: trust+1 respect+2, failure: "It sounded better in your head.", fails: respect-2}
      - {text: "Lay the blame on {rival}.", outcome: "It sticks well enough. {rival} will hear of it by nightfall.", moves: wits+2 standing+1 rival.trust-3, sets: guilt, deed: "let {rival} take the blame for you"}
      - {text: "Ask what {he} would have done in your place.", outcome: "{He} tells you, at length. Some of it is worth having.", moves: craft+2 respect-1}
      - {text: "Turn it aside with a joke.", outcome: "Everybody laughs but one.", moves: wits+2 respect-2}

  accusation:
    definition: The speaker charges the listener with lying, stealing, betrayal or some other crime, or arrests them.
    theme: rivalry
    standing: 0
    speakers: [rival, authority, creditor]
    wordings:
      - 'you (have )?(stole|stolen|robbed|cheated|swindled|lied|deceived|betrayed|tricked|murdered|forged|poisoned|been lying|been stealing|been spying)'
      - 'you are (a|the) (\w+ )?(liar|thief|cheat|traitor|spy|fraud|swindler|murderer|impostor)'
      - 'you (lie|are lying)|you (liar|thief|cheat|traitor)'
      - 'under arrest|i arrest you|i (accuse|charge) you|it was you (who|that)|i (saw|caught) you (take|taking|steal)'
    follows: [guilt, grudge]
    titles: [Accused, A pointed finger, Your word against mine]
    staging:
      - says it to your face {at}, and the talk around you stops
      - has put two and two together, and comes looking for you
      - confronts you {at}, white with certainty
    accept:
      - {text: "Own up to your part and make it good.", outcome: "It costs you, but {name} believes you from then on.", moves: trust+3 money-2, says: sorry, deed: "owned up to {who} when you might have lied"}
      - {text: "Take the blame to end the matter.", outcome: "It ends the matter. It also becomes the accepted version.", moves: trust+2 standing-2}
      - {text: "Offer to answer for it before anyone {he} likes.", outcome: "The hearing loses you two days' pay and does your name good.", moves: standing+2 money-2}
    refuse:
      - {text: "Deny it flatly.", outcome: "Most people believe you. {name} is not most people.", moves: standing+2 trust-2, says: deny}
      - {text: "Tell {him} to prove it.", outcome: "{He} cannot, quite, and has to admire your nerve.", moves: respect+2 trust-2, says: deny}
      - {text: "Demand an apology and something for the slander.", outcome: "You get the something. The apology is still owing.", moves: money+2 trust-3, says: deny, sets: grudge, deed: "made {who} pay for a hard word"}
    other:
      - {text: "Pick {his} story apart.", test: wits2, outcome: "It comes apart beautifully.", moves: standing+3 respect+1, failure: "It holds, and you have made everyone go over it twice.", fails: standing-3}
      - {text: "Point the finger somewhere else.", outcome: "The hunt goes off in the other direction. You are getting good at this.", moves: wits+2 standing-1, sets: guilt, deed: "put {who} on a false scent"}
      - {text: "Say nothing and let your work speak for you.", outcome: "Your work has never been better. The talk goes on regardless.", moves: craft+2 standing-1}

  threat:
    definition: The speaker promises the listener harm or trouble, delivers an ultimatum, or robs them.
    theme: rivalry
    standing: 0
    speakers: [rival, creditor, authority]
    wordings:
      - '{i_will} (\w+ )?(kill|shoot|break|smash|thrash|whip|lick|hang|knock|beat|wring|skin|ruin|expose|sue|report|murder|flog|punch|blow|fix|brain|strangle) (you|your|every bone)'
      - '(if|unless) you .{3,70}(i|we) (will|shall) (have you|have to|set the|call the|see that you|make you|put you|turn you|throw you|tell (your|the|every)|never (speak|forgive))'
      - 'or (else )?(i|we) (will|shall) (?!be\b|die|if\b)\w+ (\w+ ){0,3}(you|your|the police|a cop)'
      - 'you (will|shall) (be sorry|regret|pay for|suffer|rue|die|hang)|(be the )?worse for you'
      - '(throw|put|hold) up your hands|hands up|your money or'
    follows: [grudge, guilt]
    titles: [Or else, Fair warning, Bad blood]
    staging:
      - blocks your way {at}, and is not smiling
      - comes close enough that nobody else {at} will hear
      - has been nursing a grievance, and it has come of age
      - picks a moment when you are alone {at}
    accept:
      - {text: "Back down.", outcome: "{name} is gracious in victory, and tells everyone about it.", moves: trust+2 standing-2, says: give_way}
      - {text: "Buy your peace.", outcome: "Peace turns out to have a price, and {name} to know it exactly.", moves: trust+2 money-2}
      - {text: "Give way, keep your head down and work.", outcome: "A quiet week. You get a great deal done and enjoy none of it.", moves: money+1 craft+1 respect-2, says: give_way}
    refuse:
      - {text: "Tell {him} to go ahead and try.", outcome: "{He} does not try, today. People saw that.", moves: standing+3 trust-2, says: defy, sets: grudge, deed: "called {name}'s bluff"}
      - {text: "Look {him} in the eye and do not budge.", outcome: "{name} looks away first, and finds a small expensive way to get even.", moves: respect+3 money-1, says: defy, deed: "faced {who} down"}
      - {text: "Repeat the threat loudly for the company.", outcome: "It sounds foolish at that volume. {name} will not forgive you.", moves: standing+2 wits+1 trust-3, sets: grudge, deed: "made a fool of {who}"}
    other:
      - {text: "Talk {him} down.", test: wits2, outcome: "By the end {he} is telling you {his} troubles.", moves: trust+2 standing+1, failure: "{He} takes it for fear, and makes good on part of the threat.", fails: money-2 respect-1}
      - {text: "Take the matter to {boss}.", outcome: "{boss} puts a stop to it and sees you compensated. Nobody loves a tale-bearer.", moves: money+2 standing-1 respect-1}
      - {text: "Play for time and find out what {he} is afraid of.", outcome: "Everybody is afraid of something. {name} can tell that you are looking.", moves: wits+2 trust-1, says: stall}
      - {text: "Make yourself too useful to be touched.", outcome: "It means long unpaid hours at {chore}, but it works.", moves: craft+2 money-1}

  challenge:
    definition: The speaker dares the listener, or calls for a fight, a match or a wager.
    theme: rivalry
    standing: 0
    speakers: [rival]
    wordings:
      - '(i|we) (will )?(dare|challenge|defy) you'
      - '(i will|i) (bet|wager|lay) (you )?(ten|a|my|any)|(will|do) you (want to )?(bet|wager)|what (will|do) you bet'
      - '(fight|race|wrestle|play|match|shoot) (me|you for)|{i_will} (fight|race|wrestle) you|put up your (fists|dukes)|step outside'
      - 'let us see (who|which of us|if you can)'
    follows: [grudge]
    titles: [A dare, Put up or hush, Called out]
    staging:
      - has an audience {at}, and means to use it
      - has been wanting to take your measure, and tries it {at}
      - swaggers up to you {at}
    angles:
      wager:
        cue: \b(bet|wager|lay you|odds|stakes?|cards?|dice|game)\b
        title: A wager
    accept:
      - {text: "Take {him} on.", test: craft2, outcome: "You win, and it is not even close.", moves: standing+3 respect+2, failure: "You lose, and it is not even close.", fails: standing-2 money-1, says: agree, deed: "beat {who} at {his} own game"}
      - {text: "Accept, and put money on yourself.", test: craft2, outcome: "{name} pays up in front of everybody.", moves: money+3 standing+1, failure: "You pay up in front of everybody.", fails: money-3, says: agree}
      - {text: "Go through with it, win or lose.", outcome: "You lose narrowly and dearly, and {name} shakes your hand.", moves: respect+3 money-2, says: agree}
      - {when: wager, text: "Match {his} stake.", test: wits2, outcome: "You rake it in without a change of expression.", moves: money+3 respect+1, failure: "It was a near thing. It generally is.", fails: money-3, says: agree}
    refuse:
      - {text: "Say that you have a living to earn.", outcome: "You earn it, to the sound of clucking.", moves: money+2 standing-2, says: decline}
      - {text: "Concede with good grace.", outcome: "{name} had braced for anything but that, and turns almost friendly.", moves: trust+2 standing-1}
      - {text: "Put {him} off, and go and practise.", outcome: "{name} crows. You improve.", moves: craft+2 respect-2, says: stall}
    other:
      - {text: "Laugh it off and stand {him} a drink.", outcome: "It is hard to quarrel with somebody who is paying.", moves: trust+2 money-1}
      - {text: "Argue about the rules until {he} tires of it.", outcome: "It is not glory, but it is a kind of victory.", moves: wits+2 respect-1}
      - {text: "Make a speech about people with nothing better to do.", outcome: "The sober element approves. {name} marks you down for later.", moves: standing+2 trust-2, sets: grudge, deed: "lectured {who} before a crowd"}

  insult:
    definition: The speaker jeers at the listener, belittles them or calls them names.
    theme: rivalry
    standing: -1
    speakers: [rival]
    wordings:
      - 'you are (a|an|the|such a|nothing but a|only a) ([\w-]+,? ){0,3}{name}'
      - '{start}you ([\w-]+,? ){0,4}{name}'
      - 'you are (so |too |painfully |very )?(stupid|ignorant|useless|worthless|ugly|soft|yellow|green|no good|not fit)'
      - 'you (have not|have no|ai not got) (got )?(the |any )?(nerve|sense|brains|guts|sand|courage)'
      - 'what (a|an) ([\w-]+ )?{name} you'
    follows: [grudge]
    titles: [Fighting words, A barb, For all to hear]
    staging:
      - looks you over {at}, and pitches {his} voice to carry
      - has thought of something to say about you, and cannot keep it in
      - waits until there is a crowd {at}
      - is in good form today, at your expense
    accept:
      - {text: "Laugh along with {him}.", outcome: "It spoils the sport, and {name} rather likes you for it. The name sticks.", moves: trust+2 standing-1}
      - {text: "Swallow it and get on with your work.", outcome: "Anger turns out to be good for {chore}.", moves: craft+2 respect-1}
      - {text: "Let it pass and see to business.", outcome: "While {name} is being funny, you pick up a job that {he} wanted.", moves: money+2 standing-1}
    refuse:
      - {text: "Make {him} take it back.", outcome: "{He} takes it back. There is some breakage to pay for.", moves: respect+2 standing+1 money-2, says: defy, sets: grudge, deed: "made {who} eat {his} words"}
      - {text: "Tell the company what you know about {him}.", outcome: "They had not known. {name} leaves early.", moves: standing+2 trust-3, sets: grudge, deed: "shamed {who} in company"}
      - {text: "Ask {him} quietly to say that again.", outcome: "{name} finds that {he} has forgotten the exact words.", moves: respect+2 trust-1}
    other:
      - {text: "Top it.", test: wits2, outcome: "Your answer is being repeated at {haunt} that night.", moves: standing+3, failure: "The perfect reply comes to you at three in the morning.", fails: standing-2}
      - {text: "Answer by outworking {him}.", test: craft2, outcome: "By evening the joke has changed owners.", moves: standing+2 money+1, failure: "You hurry, and provide {him} with fresh material.", fails: standing-1 respect-2}
      - {text: "Ask what is really bothering {him}.", outcome: "{He} tells you to mind your business, but you saw where it landed.", moves: wits+2 trust-1}

  interrogation:
    definition: The speaker demands that the listener explain something or give an account of themselves.
    theme: work
    standing: -1
    speakers: [authority, creditor, admirer, rival]
    wordings:
      - 'what (on earth |the devil |in the world )?(are|were|have) you (been )?(doing|done|doin|up to|hiding|got in|got there)'
      - '(why (did|have|are|were)|how (did|came)) (not )?you (?!do\b|like|feel|know|mean|think|suppose|ask|say)\w+.*\?'
      - 'where (have|were|did|are) you .*\?|where were you|who (are|told|sent|gave|were) you'
      - 'what (is your business|brings you|made you|do you want (here|with))'
      - '(explain|account for) (yourself|why|how|this|that|your)|tell me (the truth|why you|what you|where you|how you)'
    follows: [guilt]
    titles: [Explain yourself, A few questions, The truth of it, On the spot, Wanting to know]
    staging:
      - has noticed something that you hoped nobody would, and stops you {at}
      - runs you to earth {at}, and means to have an answer
      - has been hearing things about you
      - watches your face closely
    angles:
      stranger:
        cue: \b(who are you|where (did you come|are you|do you come) from|your (name|business)|what brings you|what do you want)\b
        title: State your business
        staging: ["has not made up {his} mind about you, and stops you {at}", "looks you over {at}, and decides to begin at the beginning"]
      caught:
        cue: \bwhat .{0,15}(are|were) you (doing|doin|up to)
        title: Caught out
        staging: ["comes upon you where you had not expected to be found", "has been standing behind you for some time"]
    accept:
      - {text: "Tell the whole truth.", outcome: "It does you no credit, but {name} knows the truth when {he} hears it.", moves: trust+3 standing-1, deed: "told {who} the truth when it cost you"}
      - {text: "Answer frankly, for anyone to hear.", outcome: "Having nothing to hide is good for your name. It also loses you a quiet little sideline.", moves: standing+2 money-1}
      - {text: "Go through it all from the beginning.", outcome: "It takes the rest of the working day, and {name} is satisfied.", moves: trust+2 respect+1 money-1}
      - {text: "Give {him} a straight answer.", outcome: "It is shorter than {he} expected, and duller. {He} believes it.", moves: trust+2 standing-1}
      - {text: "Explain yourself over a drink, at your expense.", outcome: "By the second glass it all seems very reasonable.", moves: trust+3 money-2}
      - {when: stranger, text: "Tell {him} who you are and what you are good for.", outcome: "{name} puts you to work on the spot, unpaid, to see if it is so.", moves: craft+2 trust+1 money-1}
    refuse:
      - {text: "Say that it is your own affair.", outcome: "{name} allows that it is, and goes on wondering.", moves: respect+2 trust-2, says: rebuff}
      - {text: "Put {him} off with something vague.", outcome: "{He} gives up. Your private arrangements continue to pay.", moves: money+2 trust-2, says: ignorance}
      - {text: "Say that you have work waiting and go to it.", outcome: "You do it uncommonly well, with {his} eyes on your back.", moves: craft+2 trust-2, says: rebuff}
      - {text: "Tell {him} that you do not answer to {him}.", outcome: "It is overheard, and thought spirited. {name} thinks it something else.", moves: standing+2 trust-3, says: rebuff, sets: grudge, deed: "refused to answer to {who}"}
      - {text: "Say nothing, and go on saying it.", outcome: "{name} tires first, and you lose no time over it.", moves: money+1 respect+1 trust-2}
    other:
      - {text: "Invent something plausible.", test: wits2, outcome: "It is so good that you half believe it yourself.", moves: standing+2 trust+1, failure: "{name} lets you get all the way to the end.", fails: trust-3, sets: guilt, deed: "lied to {who}"}
      - {text: "Ask why {he} wants to know.", outcome: "You come away with more than you gave.", moves: wits+2 trust-1}
      - {text: "Tell {him} half and keep the useful half back.", outcome: "The half you kept is worth money, though people sense that there is one.", moves: money+2 standing-1, sets: guilt, deed: "kept half the truth from {who}"}
      - {text: "Change the subject to {him}.", outcome: "It is {his} favourite. Only afterwards does {he} notice.", moves: wits+2 respect-1}
      - {text: "Make a good story of it.", test: wits1, outcome: "{name} laughs, and repeats it at {haunt}.", moves: standing+2 trust+1, failure: "{name} had wanted an answer, not a story.", fails: respect-2}
      - {text: "Answer with a question of your own.", outcome: "Two can play at that, and you turn out to be the better player.", moves: wits+2 trust-2}

  scheme:
    definition: The speaker has a plan, a trick or a venture, and wants the listener in on it.
    theme: money
    standing: 0
    speakers: [peer, rival]
    wordings:
      - '(i|we) (have|have got) (a|an) (\w+ )?(plan|idea|scheme|proposition|proposal)|(here is|this is) (my|the) (plan|idea|scheme)'
      - '(let us|suppose (we|you and i)|why (not|do not we)|you and (i|me) (will|can|could)) .{0,50}({money}|share|split|divide|pretend|trick|steal|rob|fortune|rich|partners|business|profit)'
      - '(are|will) you (in|with me|game)\b.*\?|come in (on|with)|go (halves|shares|partners)|fifty-fifty|let you in on'
    titles: [A sure thing, Partners, The plan]
    staging:
      - has had an idea, and brings it to you {at} while it is still warm
      - steers you into a corner {at}
      - has it all worked out, and lacks only you
    accept:
      - {text: "Throw in with {him}.", outcome: "It comes off, more or less. People wonder about the company you keep.", moves: money+3 standing-2, says: agree, sets: guilt, deed: "went in on a scheme with {who}"}
      - {text: "Go along, for friendship's sake.", outcome: "It goes wrong in a way that the two of you will be telling for years.", moves: trust+3 money-2, says: agree, sets: favour, deed: "stuck by {who} when the plan went wrong"}
      - {text: "Join on condition that you run it.", test: wits2, outcome: "Properly run, it pays.", moves: money+3 respect+1, failure: "Properly run, it fails, and now it is your fault.", fails: money-2 standing-1}
    refuse:
      - {text: "Have nothing to do with it.", outcome: "When it all comes out, your name is conspicuously absent.", moves: standing+2 trust-2, says: refuse}
      - {text: "Wish {him} luck and stick to {chore}.", outcome: "It is duller and it adds up.", moves: craft+2 trust-1, says: decline}
      - {text: "Let {boss} know what is afoot.", outcome: "{boss} is obliged to you. {name} can guess who talked.", moves: boss.trust+2 standing+1 trust-3, sets: grudge, deed: "informed on {who}"}
    other:
      - {text: "Show {him} the hole in the plan.", outcome: "{He} is crestfallen, and you have a sharper eye for holes.", moves: wits+2 trust-1}
      - {text: "Put up a little money and keep your name out of it.", outcome: "You never see the money again. {name} thinks you a true friend.", moves: trust+2 money-1}
      - {text: "Work out an honest way to the same end.", test: craft2, outcome: "It is slower, and it works, and you can tell people about it.", moves: money+2 standing+2, failure: "There was a reason why nobody had done it honestly.", fails: money-2}

  plea:
    definition: The speaker appeals to the listener for help, a favour, shelter or mercy.
    theme: company
    standing: 1
    speakers: [junior, peer, admirer]
    wordings:
      - '{will_you} (help|save|protect|hide|stand by|do .{0,15}for) (me|us)|{start}(help|save|protect) (me|us)(?! god)'
      - '(do|grant) me (a|one|this) (\w+ )?(favou?r|kindness|service)|(a|one) favou?r (to ask|of you)'
      - 'i (beg|beseech|implore|entreat) (of )?you,? (to|not|do|let)|(have|take) (mercy|pity)'
      - 'for (god|heaven|pity|mercy|goodness)(''s|'')? sake,? (\w+ me|do not|help|come|go|let)'
      - '(i|we) (need|want) your help|you (must|have got to) help|give me (a|one more|another) chance|{will_you} promise me'
    follows: [owing]
    titles: [A favour, Nobody else to ask, An appeal]
    staging:
      - has nobody else to go to, and finds you {at}
      - catches at your sleeve {at}
      - has swallowed a good deal of pride to come to you
      - hurries up to you {at}
    accept:
      - {text: "Do what {he} asks.", outcome: "It is more trouble than {he} let on. {He} will not forget it.", moves: trust+3 money-2, says: grant, sets: favour, deed: "stood by {who} in a bad hour"}
      - {text: "Say yes before {he} has finished.", outcome: "Your own work goes undone, and {boss} remarks on it. {name} tells everyone what you did.", moves: standing+2 trust+2 boss.trust-2, says: grant, sets: favour, deed: "dropped everything for {who}"}
      - {text: "Promise to do what you can.", outcome: "What you can turns out to take all week.", moves: trust+2 respect+1 money-1, says: grant, sets: favour, deed: "kept your promise to {who}"}
      - {text: "Give way, against your better judgment.", outcome: "Your better judgment was right. {name} loves you for ignoring it.", moves: trust+3 standing-1, says: grant}
    refuse:
      - {text: "Say that you have troubles of your own.", outcome: "You attend to them, profitably. {name} does not ask again.", moves: money+2 trust-2, says: regret}
      - {text: "Harden your heart and go back to {chore}.", outcome: "You give it your whole attention. It needs less than that.", moves: craft+2 trust-2, says: refuse, sets: grudge, deed: "turned your back on {who}"}
      - {text: "Tell {him} that {he} must manage this alone.", outcome: "{He} does manage, and is prouder and cooler afterwards.", moves: respect+2 trust-2}
      - {text: "Refuse, and let it be known that you cannot be got round.", outcome: "It is a useful thing to have known. {name} helps to spread it.", moves: standing+2 trust-3, says: refuse}
    other:
      - {text: "Agree, for a consideration.", outcome: "{name} pays, having no choice. That gets about.", moves: money+2 standing-2}
      - {text: "Get the whole story before you promise anything.", outcome: "There is a good deal more to it. {name} had hoped to be taken on trust.", moves: wits+2 trust-1, says: stall}
      - {text: "Try to meet {him} halfway.", test: wits2, outcome: "There is a halfway, and you get the credit for finding it.", moves: standing+2 trust+1, failure: "Half is no use to {him}, and the moment has gone by.", fails: trust-2}
      - {text: "Do it, and take care that people hear of your kindness.", outcome: "They hear. {name} had not wanted it known.", moves: standing+2 trust-1}

  secrecy:
    definition: The speaker wants the listener to stay silent, tell a lie or keep something hidden.
    theme: company
    standing: 0
    speakers: [peer, junior, admirer, rival]
    wordings:
      - '(do not|never|must not|will not|not to) (ever )?(tell|let on|mention|breathe|say (a word|anything))(?! me| you| it[.!])'
      - 'keep (it|this|that) (a secret|secret|quiet|dark|to yourself|under your hat)|keep (my|a|the) secret|keep your mouth shut'
      - 'not a word (to|of|about)|(no one|nobody) must (ever )?know|(tell|say) (no one|nobody|nothing (to|of|about))|do not give me away'
    titles: [Between ourselves, Not a word, Under your hat]
    staging:
      - realises how much you have seen, and draws you aside {at}
      - looks both ways {at} before speaking
      - has let you in on more than {he} meant to
    accept:
      - {text: "Give your word and keep it.", outcome: "People can tell that you know something, and resent not being told.", moves: trust+3 standing-1, says: promise, sets: favour, deed: "kept a secret for {who}"}
      - {text: "Cover for {him} whatever it takes.", outcome: "It takes two lies and some presence of mind.", moves: trust+2 wits+1 standing-2, says: promise, sets: guilt, deed: "told lies for {who}"}
    refuse:
      - {text: "Say that you will hide nothing for anybody.", outcome: "It is a good thing to be known for. {name} stops telling you things.", moves: standing+2 trust-2, says: refuse}
      - {text: "Go straight to {boss} with it.", outcome: "{boss} thanks you. {name} never does.", moves: boss.trust+2 standing+1 trust-3, sets: grudge, deed: "gave {who} away"}
    other:
      - {text: "Name a price for your silence.", outcome: "{He} pays it, and looks at you as at a stranger.", moves: money+3 trust-3, sets: grudge, deed: "sold {who} your silence"}
      - {text: "Persuade {him} to come out with it {himself}.", test: wits2, outcome: "It goes better than {he} feared, and {he} gives you the credit.", moves: respect+2 standing+1, failure: "It goes exactly as {he} feared.", fails: trust-2}
      - {text: "Say that you saw nothing and mean to go on working.", outcome: "It is not quite a promise, and {name} knows it.", moves: craft+2 trust-1}

  confession:
    definition: The speaker owns up to something, says sorry, or shares something private.
    theme: company
    standing: 1
    speakers: [peer, junior, admirer]
    wordings:
      - 'i (have )?(lied|deceived|stole|stolen|cheated|wronged|been (lying to|deceiving|a fool))'
      - 'i (must|have to|want to|will|ought to) (confess (to you|it|something|everything)|own up|apologi[sz]e)|confession to make'
      - '(?<!god )(?<!heaven )forgive me(?! (for )?(saying|asking)| if)|i am (\w+,? ){0,2}(sorry|ashamed) (i|for|that i|of my|about)|i apologi[sz]e'
      - '(it|that) (is|was) (all )?my fault|my fault entirely|it was (me|i) (who|that)|i was wrong'
      - 'i have never told|(have|has) something (\w+ ){0,3}to tell you'
    titles: [A clean breast, Something to tell you, Off the chest]
    staging:
      - has been working up to this for days, and gets it out {at}
      - asks for a word in private, and then is slow to use it
      - sits down beside you {at}, not quite meeting your eye
    angles:
      apology:
        cue: \b(sorry|forgive|apolog\w+|pardon|my fault|was wrong)\b
        title: An apology
        apart: true
        staging: ["has been avoiding you since yesterday, and now gives it up", "comes up to you {at}, thoroughly ashamed", "has something to take back, and finds you {at}"]
    accept:
      - {text: "Say that it changes nothing between you.", outcome: "{name} breathes out. There are those who think you too easy.", moves: trust+3 standing-1, says: forgive, sets: favour, deed: "thought no worse of {who} for the truth"}
      - {text: "Hear {him} out over a long supper.", outcome: "You pay for the supper. {He} walks home lighter.", moves: trust+2 respect+1 money-1}
      - {text: "Tell {him} something of your own in return.", outcome: "Now each of you has a hostage. It feels like friendship.", moves: trust+3 respect-1}
      - {when: apology, text: "Forgive {him} on the spot.", outcome: "{name} could weep. Others conclude that you can be trodden on.", moves: trust+3 standing-1, says: forgive, sets: favour, deed: "forgave {who}"}
      - {when: apology, text: "Shake hands and buy {him} a drink.", outcome: "By closing time it is a story that you tell together.", moves: trust+2 respect+1 money-1, says: forgive}
      - {when: apology, text: "Say that you were partly to blame yourself.", outcome: "It is not true, and it is thought very handsome of you.", moves: standing+2 trust+1 respect-1}
    refuse:
      - {text: "Tell {him} that words mend nothing.", outcome: "{He} goes away to do something about it, and does not confide in you again.", moves: respect+2 trust-2}
      - {text: "Say that you would rather not know and go back to work.", outcome: "The work is a relief. {name} stands there a while.", moves: craft+2 trust-2}
      - {text: "Keep your distance from now on, and be seen to.", outcome: "Respectable people approve.", moves: standing+2 trust-3, sets: grudge, deed: "dropped {who} after {he} confided in you"}
      - {when: apology, text: "Tell {him} that sorry is not enough.", outcome: "{He} makes it up to you in {currency}, and is never easy with you again.", moves: money+2 trust-2}
      - {when: apology, text: "Leave {him} to stew, and get on with {chore}.", outcome: "You do good work in a cold silence.", moves: craft+2 trust-2, sets: grudge, deed: "would not forgive {who}"}
      - {when: apology, text: "Have {him} say it again in front of everybody.", outcome: "{He} does. Your name is cleared, and {his} is not.", moves: standing+2 trust-3, sets: grudge, deed: "made {who} grovel"}
    other:
      - {text: "Store it away for future use.", outcome: "Its use comes round sooner than you thought, and pays.", moves: money+2 trust-2, sets: guilt, deed: "made use of what {name} told you in confidence"}
      - {text: "Ask gently for the rest of it.", outcome: "There is always a rest of it. {He} had meant to keep that part.", moves: wits+2 trust-1}
      - {text: "Help {him} work out what to do next.", test: wits1, outcome: "It is good counsel, and {he} says where {he} got it.", moves: standing+2 trust+1, failure: "{He} takes your advice, unfortunately.", fails: respect-2}
      - {when: apology, text: "Let it go, and remember that {he} owes you one.", outcome: "You are learning what such things are worth. {name} can feel you learning.", moves: wits+2 trust-1}
      - {when: apology, text: "Ask what came over {him}.", test: wits1, outcome: "It all comes out, and you understand each other better than before.", moves: trust+2 standing+1, failure: "It comes over {him} again.", fails: trust-2}
      - {when: apology, text: "Take it out in help with {chore}.", outcome: "{He} knows a trick or two, and parts with them sulkily.", moves: craft+2 respect-1}

  warning:
    definition: The speaker tells the listener that danger is near, or brings bad news that cannot wait.
    theme: work
    standing: 0
    speakers: [peer, junior, creditor]
    wordings:
      - '{start}(look out|watch out|beware|take care|be careful|be on your guard|run for)'
      - 'i (warn|have come to warn|came to warn) you(?! that)|you are (in danger|not safe|threatened|being watched)|(danger|trouble) .{0,15}(you|coming|ahead)'
      - '(they|he|she|police) (will|are going to|is going to|mean to|means to) (kill|get|catch|hang|rob|ruin|arrest) you|(are|is) after you'
      - '(is|are) (on fire|sinking|loose)|bad news'
    follows: [favour]
    titles: [Trouble coming, A word in time, Bad news travels]
    staging:
      - has come a good way in a hurry to find you
      - grips your arm {at}
      - knows something that you don't, and looks grave about it
      - finds you {at}, and is not joking
    accept:
      - {text: "Take {him} seriously and act at once.", outcome: "Precautions cost money. {name} is glad to have been believed.", moves: trust+2 money-2, says: thank}
      - {text: "Spread the word so that others can look to themselves.", outcome: "You lose a day to it, and are thanked on all sides.", moves: standing+2 money-1, deed: "raised the alarm in time"}
      - {text: "See to your own interests first.", outcome: "You come out of it rather well. Others notice how well.", moves: money+2 standing-2}
    refuse:
      - {text: "Carry on as if nothing were wrong.", outcome: "You get a full day's pay. {name} wonders why {he} bothered.", moves: money+2 trust-2}
      - {text: "Say that you don't scare so easily.", outcome: "It sounds well, and is quoted. The trouble, when it comes, is not cheap.", moves: standing+2 money-2}
      - {text: "Tell {him} to calm down and get back to {chore} with you.", outcome: "Steady work is good for the nerves. It is not what {he} came for.", moves: craft+2 trust-1}
    other:
      - {text: "Go and meet the trouble head on.", test: craft2, outcome: "You deal with it, and there are witnesses.", moves: standing+3 respect+1, failure: "It deals with you.", fails: money-2 standing-1, deed: "went out to meet trouble when {name} warned you of it"}
      - {text: "Ask how {he} knows.", outcome: "The answer is more useful than the warning, and {he} is sorry to have given it.", moves: wits+2 trust-1}
      - {text: "Ask {him} to stand by you through it.", outcome: "{He} does. You are a little in {his} debt now, and it shows.", moves: trust+3 respect-1, sets: owing, deed: "leaned on {who} when trouble came"}

  advice:
    definition: The speaker presses the listener to do something for the listener's own sake.
    theme: work
    standing: -1
    speakers: [creditor, authority, peer]
    wordings:
      - 'you (had|would) (much )?(better|best)|you better|if i (were|was) you|take my (advice|word|tip)|my advice (is|to you)|i (should |would )?(advise|recommend)'
      - 'you (ought|should) (not )?(to )?(?!have|be\b|see|know|hear|not|to\b)\w+'
      - '(will|would) do you good|for your own (good|sake)|(the best thing|what) you (can do|need) is'
      - '{start}(never|always) (trust|buy|sell|lend|borrow|let|keep|take|marry|bet)|why do not you (try|get|take|give|go|ask) \w+ \w+ \w+'
    titles: [For your own good, A word to the wise, Free advice, The voice of experience, If I were you]
    staging:
      - has been watching how you go on, and has views
      - takes you aside {at}, meaning it kindly
      - has seen your sort before, and stops you {at}
      - considers you for some time {at}
    accept:
      - {text: "Take the advice.", outcome: "It is inconvenient, costly and sound.", moves: trust+2 craft+1 money-1, says: heed}
      - {text: "Do as {he} says, and give {him} the credit.", outcome: "{name} is delighted. People begin to think of you as {his} creature.", moves: trust+3 standing-1, says: heed, sets: favour, deed: "took {name}'s advice and said so"}
      - {text: "Follow it to the letter.", outcome: "It makes you duller company and better at your work.", moves: craft+2 peer.trust-1, says: heed}
      - {text: "Try it {his} way for a week.", outcome: "It is a lean week, but people remark on the change in you.", moves: standing+2 money-1, says: heed}
      - {text: "Own that {he} has a point.", outcome: "It costs you only some pride, in front of only a few people.", moves: respect+2 standing-1, says: heed}
    refuse:
      - {text: "Say that you will go your own way.", outcome: "Your own way pays, this time. {name} is almost disappointed.", moves: money+2 trust-2, says: rebuff}
      - {text: "Tell {him} why {he} is wrong.", outcome: "You put it well, and are overheard putting it well.", moves: standing+2 trust-2}
      - {text: "Thank {him} and change nothing.", outcome: "It saves expense. {name} has seen that kind of thanks before.", moves: money+1 wits+1 respect-2, says: thank}
      - {text: "Say that you did not ask.", outcome: "{name} will not trouble you again. You find things out the slow way, and they stick.", moves: craft+2 trust-2, says: rebuff}
      - {text: "Do the exact opposite.", test: craft2, outcome: "It works, and you are not the one who mentions it.", moves: money+2 respect+2, failure: "{name} is too kind to say anything, and says it with a look.", fails: money-2}
    other:
      - {text: "Ask how {he} came to learn that.", outcome: "It is a long story, and you buy the drinks. It is worth them.", moves: wits+2 money-1}
      - {text: "Argue it out with {him}.", test: wits2, outcome: "{name} concedes a point, which nobody present has seen before.", moves: respect+2 standing+2, failure: "{He} has had this argument before, with better opponents.", fails: respect-2}
      - {text: "Pass it on to others as your own wisdom.", outcome: "You get a name for good sense. {name} recognises the wording.", moves: standing+2 respect-2}
      - {text: "Get a second opinion from {peer}.", outcome: "{peer} is flattered to be asked. {name} is not flattered at all.", moves: peer.trust+2 wits+1 trust-2}
      - {text: "Ask what is in it for {him}.", outcome: "There was something, as it happens, and you get a share of it.", moves: money+2 trust-2}
      - {text: "Say that you will think it over, and really do.", outcome: "It costs you a night's sleep and a morning's pay. You see further for it.", moves: wits+2 respect+1 money-1, says: stall}

  invitation:
    definition: The speaker asks the listener to share a drink or a meal, to stay, or to go somewhere together.
    theme: company
    standing: 0
    speakers: [peer, admirer, creditor]
    wordings:
      - '{start}(have|take) (a|some|another) (little )?{fare}'
      - '(will|would) (not )?you (not )?(like to |care to )?(come|join|dine|stay|sup|lunch|walk|dance)'
      - '(will|would) (not )?you (not )?(have|like|take|care for) (a |some |another )?(little )?({fare}|something)'
      - '(come|stay|stop|{start}sit down) (\w+ ){0,3}(and|to|for) (have |get )?(a |some )?(eat|rest|dine|{fare})'
      - '(?<!he will )(eat|dine|sup|lunch|drink|{fare}) with (me|us)|your company (at|to)|drink on me|join (me|us) (in a|at|for)|be (my|our) guest'
      - '(let us|we will|we must) (go|have|take|get|all have)\b.{0,40}({fare}|eat|dine|a walk|a ride|a holiday|an evening|a (good )?(long )?talk)'
      - '(?<!not )(?<!could )come (\w+ ){0,2}(with me|with us|and see (me|us))|pleasure of your company'
    follows: [favour, love]
    titles: [Good company, An hour to spare, Asked along, An invitation, Time off]
    staging:
      - is in want of company, and brightens at the sight of you
      - hails you just as you were thinking of getting back to work
      - catches you at the end of a long day
      - will evidently be hurt by a no
    angles:
      drink:
        cue: \b(drink|whisk(e)?y|beer|wine|glass|bottle|brandy|rum|ale|pint)\b
        title: Just the one
      meal:
        cue: \b(dinner|supper|lunch(eon)?|breakfast|dine|eat|bite|hungry|tea|coffee|pie)\b
        title: A place at the table
    accept:
      - {text: "Accept with pleasure.", outcome: "The time goes quickly and so does your money.", moves: trust+2 money-1, says: join}
      - {text: "Say yes, and let the work wait.", outcome: "The work waits. So does {boss}.", moves: trust+3 boss.trust-1, says: join, sets: favour, deed: "made time for {who}"}
      - {text: "Accept, and make yourself agreeable to everyone you meet.", outcome: "You are a success. {name} had hoped for more of you to {himself}.", moves: standing+2 trust-1, says: join}
      - {when: drink, text: "Drink with {him} and buy the next one.", outcome: "The next one has several successors.", moves: trust+2 standing+1 money-2, says: join}
      - {when: meal, text: "Accept, and bring an appetite.", outcome: "It saves you a meal, and {name} likes to see an appetite. Your manners are discussed.", moves: trust+2 money+1 standing-1, says: join}
      - {text: "Go, and be good company.", outcome: "You are home late and slow next morning, and {name} is your friend.", moves: trust+2 respect+1 money-2, says: join}
      - {text: "Accept, and insist that the next time is your treat.", outcome: "The next time comes soon, and dear. {name} thinks the better of you.", moves: respect+3 money-2, says: join}
    refuse:
      - {text: "Beg off and put in some paid hours.", outcome: "{name} says another time, then, in a voice that doubts it.", moves: money+2 trust-2, says: beg_off}
      - {text: "Excuse yourself and get back to {chore}.", outcome: "It is a lonely way to spend an evening and you are the better for it.", moves: craft+2 trust-1, says: beg_off}
      - {text: "Say that you are expected somewhere more important.", outcome: "It raises your stock, except with {name}.", moves: standing+2 trust-2, says: regret}
      - {when: drink, text: "Keep a clear head and an early night.", outcome: "You are the only one fit for work next morning.", moves: money+1 craft+1 trust-2, says: decline}
      - {text: "Tell {him} frankly that you would rather not.", outcome: "{name} is stung, but prefers it to an excuse.", moves: respect+2 trust-2, says: decline}
      - {text: "Put {him} off until another day.", outcome: "You are getting good at putting people off. The other day does not come.", moves: wits+2 trust-2, says: beg_off}
    other:
      - {text: "Accept, and listen more than you talk.", outcome: "You learn who owes what to whom. {name} finds you a little quiet.", moves: wits+2 trust-1}
      - {text: "Accept, and steer the talk round to business.", test: wits2, outcome: "You come away with a paying job in your pocket.", moves: money+2 respect+1, failure: "{name} had thought it was your company on offer.", fails: trust-2}
      - {text: "Accept, and ask {him} to a party of your own in return.", outcome: "Half {town} comes. They speak of it for weeks.", moves: standing+3 money-2, deed: "threw a party that {town} still talks about"}
      - {when: drink, text: "Nurse one glass and let {him} do the talking.", outcome: "By the fourth {he} has told you things {he} will regret.", moves: wits+2 trust-1}
      - {when: meal, text: "Accept, and insist on paying for the best there is.", outcome: "It is a meal to remember, and is remembered.", moves: standing+2 trust+1 money-2}
      - {text: "Go, and pick {his} brains about the work.", outcome: "You learn a trick or two. {name} had wanted an hour away from it.", moves: craft+2 trust-1}
      - {text: "Say yes, if {peer} can come too.", outcome: "{peer} has a splendid time. {name} had meant it to be the two of you.", moves: peer.trust+3 trust-1}
      - {text: "Go, and set out to dazzle {him}.", test: wits2, outcome: "{name} is still quoting you a week later, to everybody.", moves: standing+2 trust+2, failure: "You tell the same story twice.", fails: respect-2 money-1}
      - {text: "Accept, and get all you can out of {his} good nature.", outcome: "You eat free for three days. It is noticed.", moves: money+2 respect-2, sets: owing, deed: "lived high at {name}'s expense"}

  help_offer:
    definition: The speaker volunteers to help, look after or protect the listener.
    theme: company
    standing: -1
    speakers: [peer, admirer, creditor]
    wordings:
      - '({i_will}|i can|let me|can i|may i) (help|protect|look after|take care of|stand by|nurse|back) you|see you (through|safe)'
      - '(anything|what) i can do (for|to help) you|be of (any |some )?(use|service|assistance|help) to you|(can|may) i do (anything )?for you|i can be of (any )?(use|service|assistance|help)'
      - 'you (can|may) (always )?(count|depend|rely) (on|upon) (me|us)|at your (service|disposal)|leave (it|everything|that) to me'
      - 'if (ever )?you (ever )?need (a friend|help|me|anything)'
    follows: [favour]
    titles: [A helping hand, Not alone, A friend in need]
    staging:
      - can see that you are in difficulties, though you have told nobody
      - finds you {at} on one of your worse days
      - has heard that things are going badly for you
    accept:
      - {text: "Accept gratefully.", outcome: "It is a great relief. It is also seen that you needed it.", moves: trust+2 money+1 standing-1, says: thank, sets: owing, deed: "let {who} get you out of a hole"}
      - {text: "Take all the help that {he} will give.", outcome: "It is a good deal more than {he} had in mind.", moves: money+2 respect-2, says: thank, sets: owing, deed: "took all the help that {name} would give"}
      - {text: "Accept, and insist on returning the favour.", outcome: "The return costs more than the favour. You are friends for it.", moves: trust+2 respect+1 money-1, says: thank}
    refuse:
      - {text: "Say that you can manage.", outcome: "You can, just, and now you know how.", moves: craft+2 trust-1, says: decline}
      - {text: "Put a brave face on it and decline.", outcome: "The face is much admired. It is expensive to keep up.", moves: standing+2 money-1, says: decline}
      - {text: "Tell {him} that you take no charity.", outcome: "{name} is hurt, and would have said the same.", moves: respect+2 trust-2, says: refuse}
    other:
      - {text: "Ask what {he} gets out of it.", outcome: "Nothing, as it turns out. But it was a shrewd question.", moves: wits+2 trust-2}
      - {text: "Say that others need {his} help more than you do.", outcome: "You go without, and the story does you no harm.", moves: standing+2 money-1}
      - {text: "Propose that you tackle it together as equals.", test: craft1, outcome: "You make a good team, and it pays you both.", moves: money+2 respect+1, failure: "It is soon clear which of you is the help.", fails: respect-2}

  courtship:
    definition: The speaker woos the listener with a declaration, serious flirting or a proposal.
    theme: company
    standing: 0
    speakers: [admirer, peer]
    wordings:
      - '(?<!because )(?<!that )i (\w+ ){0,2}(love|adore|worship) you|in love with you'
      - 'marry me|(will|shall|to) marry you|be mine|we .{0,12}(get|be) married'
      - '(do|could|can) (not )?you (ever )?(love|care for) me|(kiss|crazy about|live without) you|give me a kiss'
    follows: [love]
    titles: [A declaration, Heart in hand, More than friends]
    staging:
      - has contrived to be alone with you {at}
      - has gone rather red, but is determined to finish
      - walks you the long way home, and stops halfway
    angles:
      proposal:
        cue: \b(marry|married|marriage|wedding|wed)\b
        title: The question
    accept:
      - {text: "Say that you feel the same.", outcome: "You are no use to anybody for a week.", moves: trust+3 money-1, sets: love, deed: "told {who} what was in your heart"}
      - {text: "Take {his} hand, and never mind who sees.", outcome: "Everybody sees.", moves: trust+3 standing-1, sets: love, deed: "took {name}'s hand in front of everybody"}
      - {text: "Court {him} properly and in style.", outcome: "It is the talk of {town}. So is what it must be costing.", moves: trust+2 standing+2 money-3, sets: love, deed: "courted {who} in style"}
      - {when: proposal, text: "Say yes.", outcome: "You agree on a long engagement and begin at once to spend for it.", moves: trust+3 standing+1 money-2, sets: love, deed: "said yes to {who}"}
    refuse:
      - {text: "Let {him} down gently.", outcome: "{He} takes it well, which is worse. Your evenings are free for work.", moves: craft+2 trust-2, says: regret}
      - {text: "Say that you cannot afford to think of such things yet.", outcome: "Your savings grow. {name} does not promise to wait.", moves: money+2 trust-2}
      - {text: "Tell {him} honestly that it cannot be.", outcome: "It hurts {him}. Later {he} is glad that you did not pretend.", moves: respect+2 trust-2, says: regret}
    other:
      - {text: "Ask for time to know your own mind.", test: wits1, outcome: "You put it so well that {he} goes away happy.", moves: trust+1 respect+2, failure: "{name} knows what it means when people need time.", fails: trust-2, says: stall}
      - {text: "Turn it off with a pretty compliment.", outcome: "It is neatly done, and {name} wishes that it had been less neat.", moves: wits+2 trust-1}
      - {text: "Let it be known that you have been asked.", outcome: "Nothing improves a reputation like being wanted. {name} had thought it private.", moves: standing+2 trust-3, sets: grudge, deed: "boasted of what {name} said to you"}

  parting:
    definition: The speaker breaks off a friendship or a romance, turns down the listener's love, or says goodbye for good.
    theme: company
    standing: 1
    speakers: [admirer, peer]
    wordings:
      - 'i (can|will|could|shall) (not|never) (marry|love|see) you|i do not love you'
      - 'we (must|shall|will|had better) (part|never meet|not meet|not see)|you (will|shall) never see me'
      - '(it|all|everything) is (all )?over between|i am (through|done|finished) with you|(good-?bye?|farewell),? for ?ever'
      - '(break|broken|breaking) (off )?(our|the) engagement|i am (going away|leaving you)|come to say good-?bye?'
    follows: [love, grudge]
    titles: [The parting of the ways, Goodbye, An ending]
    staging:
      - has been quiet for days, and now you learn why
      - has made up {his} mind about the two of you
      - meets you {at}, and does not sit down
    accept:
      - {text: "Wish {him} well and mean it.", outcome: "It is the best thing you could have said. In time you are on speaking terms again.", moves: respect+2 standing+1 trust-1}
      - {text: "Let {him} go and bury yourself in work.", outcome: "You have never been so productive. You still run into {him} everywhere.", moves: money+2 craft+1 trust-2}
    refuse:
      - {text: "Beg {him} to think again.", outcome: "{He} does think again. The scene was not a private one.", moves: trust+3 standing-2, deed: "would not let {who} go"}
      - {text: "Swear that things will be different and prove it.", outcome: "The proof is expensive. {name} agrees to see how it goes.", moves: trust+3 money-2, sets: love, deed: "won {who} back"}
    other:
      - {text: "Ask what went wrong and listen to the answer.", outcome: "It is not pleasant and you will not make that mistake again.", moves: wits+2 respect-1}
      - {text: "Get your side of the story round {town} first.", outcome: "You have the sympathy of everyone but the one who matters.", moves: standing+2 trust-3}

  gossip:
    definition: The speaker repeats a rumour, or runs down somebody who is not there.
    theme: rivalry
    standing: 1
    speakers: [creditor, peer, junior]
    wordings:
      - '(they|people|folks|everybody) (say|says|are saying|tell me) .{0,30}(he|she|sam|his|her)'
      - '(have|did) you hear(d)? (about|that|what|the)|i (hear|heard|am told) (that )?(he|she|sam)'
      - 'between (ourselves|you and me)|if you ask me'
      - '(he|she|sam) is (a|an|such a|nothing but a|the biggest) ([\w-]+ ){0,2}({name}|spy|drunkard|crook|fraud)'
    titles: [They say, A little bird, Behind a hand]
    staging:
      - has news of a neighbour, and can hardly hold it
      - nods after somebody who has just left, and leans closer
      - has been discussing a mutual acquaintance {at}, and turns to you
    accept:
      - {text: "Lean in and ask for more.", outcome: "There is much more. You are now one of the people who talk.", moves: trust+2 wits+1 standing-1}
      - {text: "Trade {him} a story about {rival}.", outcome: "A fair exchange. It reaches {rival} with improvements.", moves: trust+2 rival.trust-2, sets: guilt, deed: "spread tales about {rival}"}
      - {text: "Pass it on where it will be enjoyed.", outcome: "You are in demand for a week. {name} had told you in confidence.", moves: standing+2 trust-1}
    refuse:
      - {text: "Stand up for the absent party.", outcome: "{name} is offended. The absent party hears of it, and so do others.", moves: standing+2 trust-2, deed: "defended someone who was not there to hear it"}
      - {text: "Say that it is no business of yours and go back to work.", outcome: "You get a lot done while the others are talking.", moves: craft+2 trust-1}
      - {text: "Ask whether {he} would say that to their face.", outcome: "{He} would not, and minds {his} tongue around you afterwards.", moves: respect+2 trust-2}
    other:
      - {text: "Think how the knowledge might be made to pay.", outcome: "It pays. You would not care to explain how.", moves: money+2 standing-2, sets: guilt, deed: "made money out of a piece of gossip"}
      - {text: "Find out quietly whether it is true.", test: wits2, outcome: "It is half true, and you are the one who knows which half.", moves: standing+2 money+1, failure: "Your inquiries are less quiet than you thought.", fails: standing-2}

  praise:
    definition: The speaker compliments the listener, flatters them or thanks them with feeling.
    theme: work
    standing: 1
    speakers: [authority, junior, creditor, peer]
    wordings:
      - '(am|are) (\w+ ){0,3}(proud of|grateful to|indebted to|obliged to) you|(admire|congratulate|compliment) you|well done|bravo'
      - 'you (are|look|have been|were) (a |an |the |such a )?((very|so|really|simply|most|awfully|truly|mighty|too|quite|perfectly|veritable) )*{good}(?! enough|, but| of\b)'
      - '(is|was) (very|so|most|awfully|mighty) (kind|good|clever|brave|generous) of you'
      - 'you (have )?(saved|did (it )?(very )?well|done (very )?(well|wonders|splendidly))|(never|can not|how can i) (\w+ )?(thank|repay) you'
      - '(?<!will )thank you (\w+ ){0,3}for|what you have done for (me|us)|how (well|beautifully) you'
    follows: [favour]
    titles: [Credit where due, Kind words, Well thought of, In good odour, A pat on the back]
    staging:
      - seeks you out {at}, and for once it is not trouble
      - says it {at}, in front of several people
      - has been meaning to say this for some time
      - shakes your hand warmly
    angles:
      thanks:
        cue: \b(thank|grateful|obliged|indebted|done for (me|us)|saved|kind (to|of)|good (to|of))
        title: A debt of thanks
        staging: ["has come on purpose to thank you, and finds you {at}", "has not forgotten a good turn, and stops you {at}", "takes your hand in both of {his} own"]
      compliment:
        cue: \byou('re| are| look)\b
        title: A compliment
      work:
        cue: \b(work|well done|did (it )?well|proud|congratulate|job)\b
        title: A job well done
    accept:
      - {text: "Take the credit and see that it gets around.", outcome: "It gets around. {rival} grows tired of hearing it.", moves: standing+2 rival.trust-2}
      - {when: compliment, text: "Thank {him} and return the compliment.", outcome: "It ends with your paying for the drinks.", moves: trust+2 money-1, says: thank}
      - {when: compliment, text: "Agree heartily.", outcome: "People take you at your own valuation. {name} revises {his} a little.", moves: standing+2 respect-1}
      - {text: "Say that it means a good deal, coming from {him}.", outcome: "{name} glows. {rival}, who overheard, does an imitation of it later.", moves: trust+2 rival.respect-1}
      - {text: "Take it as your due.", outcome: "People take note that you expect such things. {name} had expected a blush.", moves: standing+2 trust-1}
      - {text: "Mark the occasion by standing {him} a supper.", outcome: "You hear it all again over the pudding, and it is worth the bill.", moves: trust+3 money-2}
      - {when: thanks, text: "Tell {him} to call on you any time.", outcome: "{He} does, rather often, and tells others that they may too.", moves: standing+2 trust+1 money-2, sets: favour, deed: "told {who} that your door was always open"}
      - {text: "Smile, and let {him} go on.", outcome: "{He} goes on until a small crowd has heard it. Your work waits.", moves: standing+2 money-1}
    refuse:
      - {when: work, text: "Say that {peer} deserves it more.", outcome: "{peer} gets the glory, and knows who sent it.", moves: peer.trust+3 standing-1, deed: "gave {peer} the credit"}
      - {text: "Wave it off and go back to {chore}.", outcome: "You mean to deserve it next time. {name} feels a little snubbed.", moves: craft+2 trust-1, says: modest}
      - {text: "Tell {him} honestly that you have not earned it.", outcome: "{name} thinks the more of you, and others somewhat less.", moves: respect+3 standing-1}
      - {text: "Make light of it.", outcome: "Modesty suits you, but it does not advertise.", moves: respect+2 standing-1, says: modest}
      - {text: "Mumble something and get back to paying work.", outcome: "The afternoon is profitable. {name} had more to say.", moves: money+2 trust-1}
      - {text: "Ask {him} to tell you your faults instead.", outcome: "{He} has a list ready, which is sobering, and useful.", moves: craft+2 standing-1}
    other:
      - {text: "Hint that fine words are finer with {currency} attached.", test: wits2, outcome: "{name} laughs, and attaches some.", moves: money+3, failure: "The warmth goes out of the occasion.", fails: trust-2}
      - {text: "Wait to hear what {he} wants.", outcome: "It comes two sentences later, and you are ready for it.", moves: wits+2 trust-1}
      - {text: "Ask a favour while {he} is in the mood.", outcome: "You get it. It uses up the mood.", moves: money+2 respect-1, sets: owing, deed: "got a favour out of {who}"}
      - {text: "Ask {him} to say as much to {boss}.", outcome: "{He} does, a little stiffly, and it does you good.", moves: standing+2 boss.respect+1 trust-1}
      - {text: "Set out to deserve it twice over.", test: craft2, outcome: "You outdo yourself, and this time it is not only {name} who says so.", moves: standing+2 money+1, failure: "You try too hard, and it shows.", fails: respect-1 money-1}
      - {text: "Ask whether {he} knows of any work going.", outcome: "{He} does, and wishes that you had waited a minute before asking.", moves: money+2 trust-1}

  grievance:
    definition: The speaker laments their own troubles, hoping that the listener will care or put them right.
    theme: company
    standing: 2
    speakers: [junior, peer, creditor]
    wordings:
      - '(?<!him )(?<!her )i am ((?!not )\w+,? ){0,3}(tired|sick|weary|worn out|miserable|wretched|unhappy|lonely|lonesome|ruined|broke|starving|hungry|discouraged)'
      - 'i (have|ai not got|have not( got)?) (no|a|any) (home|money|friend|friends|cent|penny|work|job|luck)'
      - 'i can not (stand|bear|go on)|what (am i to|shall i|will become of) (do|me)(?! with)'
      - '(nobody|no one) (cares|loves|ever)|it is not fair|i have (lost (my|all|everything)|not (slept|eaten))|(work|slave) .{0,20}(day and night|to the bone|like a)'
    titles: [Hard times, A sore heart, The last straw]
    staging:
      - drops down beside you {at}, worn out
      - has had about all that {he} can stand, and you are the one who asked
      - has been bottling it up, and the cork goes {at}
    accept:
      - {text: "Sit down and hear all of it.", outcome: "It takes the afternoon. {He} is the better for it and you are the poorer.", moves: trust+2 money-1, sets: favour, deed: "listened to {who} when nobody else had time"}
      - {text: "Take up {his} cause with {boss}.", outcome: "Something is done. You get a name as a champion, and with {boss} as a nuisance.", moves: standing+2 trust+1 boss.trust-2, sets: favour, deed: "took up {name}'s cause"}
      - {text: "Press a few {currency} on {him}.", outcome: "It does not mend matters, but it mends the evening.", moves: trust+3 money-2, sets: favour, deed: "helped {who} through a bad patch"}
    refuse:
      - {text: "Tell {him} to bear up like everybody else.", outcome: "{He} bears up, resentfully.", moves: respect+2 trust-2}
      - {text: "Make a sympathetic noise and keep working.", outcome: "You finish early and are paid for it. {name} trails off.", moves: money+2 trust-2}
      - {text: "Say that it is no use complaining to you.", outcome: "It establishes that you are not a person to be bothered.", moves: standing+1 money+1 trust-2}
    other:
      - {text: "Roll up your sleeves and do something practical about it.", test: craft1, outcome: "It is not everything but it is a start. {name} tells people.", moves: standing+2 trust+1, failure: "Now {he} has two things to complain of.", fails: respect-2}
      - {text: "Get {him} to see the funny side.", outcome: "It takes some finding. {He} laughs, and feels not quite taken seriously.", moves: wits+2 trust-1}
      - {text: "Keep {him} busy beside you at {chore}.", outcome: "It takes {his} mind off things, and twice as long.", moves: craft+2 money-1}
