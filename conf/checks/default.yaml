# A pack is viable when every figure is inside its band. All are percentages; docs/checks.md defines them.
runs: 4000  # games for each archetype
seed: 0     # any other number checks on other games
winnable: {low: 60, high: 95}         # the planner reaches the top
no_walkover: {low: 3, high: 30}       # random play reaches the top
many_ways: {specialists: 2, low: 20}  # this many specialists reach the top this often
planning_pays: {low: 5}               # the planner's lead over the best specialist
upkeep_bites:                         # games that end in ruin
  random: {low: 5, high: 35}
  miser: {high: 5}
no_debt_trap: {low: 60}               # a miser who starts at half the debt limit gets clear
pacing: {low: 60}                     # turns gone by at the planner's last promotion
no_cliff: {high: 20}                  # how far a 10% change to one number moves the planner's top rate
variety:
  appears: {low: 10}                  # games that meet the rarest unconditional event
  share: {high: 15}                   # turns taken by the commonest event
  recurs: {low: 90}                   # events that can come again
live_stats: {high: 33}                # the planner's turns with one stat at its ceiling
