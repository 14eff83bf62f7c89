# How to read logs from your own game: JSON, JSON Lines or CSV. Logs from play.html need none of this.
# Each value is the name of a field or column, in any letter case. Dots lead into nested objects: choice.id.
# Only `event` and `option` are needed; "" means that your logs have no such field.

games: ""        # JSON: the list of games, where one file holds several
turns: ""        # JSON: the list of turns within a game; "" if each record is a turn
game: ""         # what tells one game's rows from another's; "" for one game a file
player: ""       # who played
pack: ""         # the pack's name, so that a log of another pack is refused
turn: ""         # a number that puts a game's rows in order; "" for the file's order
event: event     # the event's id
option: option   # the id of the option taken
offered: ""      # the ids of the options that could be taken: a list, or one cell divided by | ; or ,
check: ""        # whether a skill check succeeded
debt: ""         # the debt after the turn
ending: ""       # how the game ended; a game that has none was abandoned

# Your game's words for each ending, and for each result of a check.
endings:
  top: [top, win, won, victory]
  got_by: [got_by, survived]
  ruin: [ruin, ruined, bankrupt]
  abandoned: [abandoned, quit]
checks:
  passed: ["true", "yes", "1", passed, pass, success]
  failed: ["false", "no", "0", failed, fail, failure]
