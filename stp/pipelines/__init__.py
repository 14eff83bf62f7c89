"""Each pipeline as a list of stages, and the operations that the commands call."""
