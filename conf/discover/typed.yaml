# Type each line of dialogue first, then share the k clusters among the types.
method: typed
