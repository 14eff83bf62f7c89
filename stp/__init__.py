"""stp turns short stories into a playable content pack, and chat logs into story-signal reports."""
