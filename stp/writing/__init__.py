"""From recurring situations to a draft pack: world, cast, descriptions, options and directions."""
