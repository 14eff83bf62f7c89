"""Evidence of how a community is coping: read, extracted, validated and scored."""
