"""The tests that a gate puts to a cluster."""
