"""The two model slots: embedding and generation."""
