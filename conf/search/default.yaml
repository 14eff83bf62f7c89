# Goes a little way past viable, and tries hard before it gives up.
evaluations: 24000  # candidates to try before giving up
polish: 500  # candidates to try even when a viable one is in hand
