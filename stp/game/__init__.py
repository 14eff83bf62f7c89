"""The pack format and the game it is played in."""
