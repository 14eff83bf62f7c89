"""Typed evidence, stance, beliefs and story signals."""
