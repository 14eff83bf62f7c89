# What `stp retune` aims for.
low: 35           # the share of your players, in percent, that should reach the top: at least this
high: 65          # and at most this
min_logs: 8       # with fewer games than this, or fewer choices in all than min_choices, nothing is changed
min_choices: 200
