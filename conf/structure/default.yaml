stages: 3            # 1 to 12
turns_per_stage: 15  # 4 to 60. A pack has about two events for every three turns.
promotions: 3        # 1 to 5
characters: 6        # 3 to 8
