# g2, and then the generation model on the clusters that g2 keeps.
name: g2_and_g4
stories: 3         # at least this many
sets: 200          # random sets of each size
z: 4               # standard deviations above their mean
word_share: 0.6    # a word dominates if it is in more than this share of the members,
word_chance: 0.01  # and luck would put some word in so many less often than this
agreeing: 0.5      # the share of members in which the model must find one situation
