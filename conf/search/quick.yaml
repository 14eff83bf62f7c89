# Stops at the first safely viable numbers.
evaluations: 4000  # candidates to try before giving up
polish: 0  # candidates to try even when a viable one is in hand
