"""The model behind the builtin reader."""
