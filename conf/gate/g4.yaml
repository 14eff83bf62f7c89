# The generation model says which members share one situation. One call a cluster.
name: g4
stories: 3     # at least this many among those members
agreeing: 0.5  # the share of members in which the model must find one situation
