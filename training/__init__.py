"""Trains the builtin reader."""
