# The designer's corrections. report.html shows the id of each line and event.
title: null   # the pack's title
player: null  # what the cast call the player
drop: []      # lines to leave out, each by its id or a few of its words
retype: {}    # line: situation type
stage: {}     # event id or situation type: stage, from 1
cast: {}      # role: {name: ..., title: ..., gender: m or f}
