# Words in a participant's role, or else in their name, that say which slot of the report they belong to.
# Plurals match too. The first slot with a match wins.
regulator: [
  administration, agency, attorney, authority, bureau, commission, commissioner, congress, council, councillor, court,
  department, government, governor, inspector, judge, legislator, legislature, mayor, minister, ministry, official,
  parliament, police, regulator, senate, senator
]
intermediary: [
  academic, adviser, advisor, advocate, analyst, association, auditor, broker, charity, committee, expert, institute,
  intermediary, journalist, media, mediator, newspaper, ngo, nonprofit, press, reporter, researcher, union, university
]
industry: [
  bank, business, company, corp, corporation, employer, firm, inc, industry, insurer, ltd, manufacturer, merchant,
  operator, platform, plc, retailer, shopkeeper, studio, supplier, trader, vendor
]
