"""Hashing, the cache, the lock and the stage runner. Knows nothing of stories or games."""
