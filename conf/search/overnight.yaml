# Looks for the widest margins. Ctrl-C keeps the best so far.
evaluations: 3000000  # candidates to try before giving up
polish: 1000000  # candidates to try even when a viable one is in hand
