"""Volumes to stories to scenes to speeches, and the lexicon of their names."""
