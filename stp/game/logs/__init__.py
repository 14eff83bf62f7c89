"""Play logs: reading them, matching them to a pack and drawing conclusions."""
