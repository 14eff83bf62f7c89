# The world's words for the game's fixed state paths. A null or an empty list leaves the word to the corpus.
trade: null     # one of those in conf/data/writing/trades.yaml
setting: null   # the name of the town or country
currency: null  # plural, such as dollars
debt: Debt
standing: null
skills:
  craft: null   # doing the work
  wits: null    # dealing with people
relationships:
  trust: Trust
  respect: Respect
ranks: []       # lowest first; one more than structure.promotions
stages: []      # one name for each of structure.stages
