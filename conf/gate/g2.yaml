# Cohesion as a z-score against random sets of the same size, with a significance test for shared words.
name: g2
stories: 3         # at least this many
sets: 200          # random sets of each size
z: 4               # standard deviations above their mean
word_share: 0.6    # a word dominates if it is in more than this share of the members,
word_chance: 0.01  # and luck would put some word in so many less often than this
