# Keeps a cluster that the reader took for one situation. Both tests are means, so a cluster's size plays no part.
name: default
stories: 2      # at least this many
sureness: 0.24  # the reader's mean confidence in the lines of the cluster's situation
agreement: 1    # discover=open: its scenes must share a situation this many times as often as any two scenes do
