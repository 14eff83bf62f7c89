# Cohesion across stories, and no single word dominating.
name: g1
stories: 3          # at least this many
cohesion_rank: 0.5  # the share of clusters that may be dropped as the loosest
word_share: 0.6     # a word in more than this share of the members dominates
