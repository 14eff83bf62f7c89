# Cohesion as a percentile among random sets of the same size, with a floor for each member.
name: g3
stories: 3         # at least this many
sets: 200          # random sets of each size
percentile: 0.95   # the share of them that the cluster must beat
member_floor: 0.5  # each member must be closer to the rest than this share of random pairs are
