# The regular expressions by which a report is checked. Case does not count.

rounds: "\\brounds?[\\s-]*(?:#|no\\.?|number)?\\s*(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\
  \\w+teen|twenty|thirty|forty|fifty)\\b\
  |\\b(?:\\d+(?:st|nd|rd|th)?|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|\
  \\w+teen(?:th)?|\\w+tieth|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty)[\\s-]+rounds?\\b\
  |\\br\\d+\\b"

# After a sentence's first word, these make it somebody's name.
acts: "['’]s\\b| (?:announced|argued|backed|bought|called|claimed|endorsed|insisted|joined|lobbied|objected|opposed|\
  rejected|said|sold|spoke|sued|supported|urged|voted|warned|welcomed)\\b"

# A trade, anywhere in a report.
trades: "\\b(?:(?:bought|sold|buy|buying|sell|selling|purchased|dumped|shorted)(?: \\S+){0,4}? \
  (?:shares|stock|contracts|positions)|traded|trades|trading|sell-offs?|speculat(?:ors?|ive \\w+)|wager(?:ed|s)|\
  placed (?:\\S+ ){0,2}?bets?|bet (?:on|against|heavily)|share prices?)\\b"
# A trade, in the section on the market.
market_trades: "\\b(?:bought|sold|buy(?:s|ers|ing)?|sell(?:s|ers|ing)?|purchase[ds]?|dumped|shorted|traded|trades|traders?|\
  trading|speculat(?:ors?|ed|ive \\w+)|wager\\w*|bets?|betting|rall(?:y|ied)|prices? (?:rose|fell|jumped|dropped|surged))\\b"
bought: "\\b(?:bought|buys?|buying|purchased?|traded|wagered|bets?)\\b"
sold: "\\b(?:sold|sells?|selling|dumped|shorted|traded)\\b"
denial: "\\b(?:no|not|none|nobody|never|neither|nor|nothing|without|absen(?:ce|t)|lack(?:ed|ing)?|zero)\\b|n['’]t\\b"
no_trading: "\\b(?:no|without(?: any)?|absence of(?: any)?) (?:\\w+ ){0,2}?(?:trading|trades)\\b|\\b(?:nobody|no one) traded\\b"
for_a_time: "\\b(?:early|mid|midway|late|weeks?|until|after|before)\\b"
clause_end: "[.;:!?](?:\\s|$)|\\b(?:as|but|although|though|while|whereas|yet|except)\\b|, and\\b"

jargon: "\\w_\\w|\\b(?:axis|slots?|market stress)\\b"

# A report may give these a capital, though they are in no signal.
own_words: [
  I, Weeks, Week, Phase, Midway, Industry, Business, Regulator, Intermediary, Turning point, Support, Opposition,
  Executive Summary, Verdict, Key Findings, Agent Coalitions, Market Analysis, Conclusion
]
