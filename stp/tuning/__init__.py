"""Finding the numbers of a pack: search, repair and retune."""
