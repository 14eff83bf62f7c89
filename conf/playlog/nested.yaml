# An example to copy: one JSON file with every session, each holding its history.
#   {"sessions": [{"id": "a1", "result": {"ending": "won"},
#                  "history": [{"card": {"id": "past_due"}, "choice": {"id": "pay"}}]}]}
defaults: [default, _self_]

games: sessions
turns: history
game: id
event: card.id
option: choice.id
ending: result.ending
