# An example to copy: a table with a row for each choice.
#   session,turn,event,choice
#   a1,1,past_due,pay
defaults: [default, _self_]

game: session
turn: turn
event: event
option: choice
