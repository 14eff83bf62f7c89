# The keyword bag's words: SimSwarm's lists (MIT licence), unchanged.
positive: [
  achieve, advance, affirm, agree, alliance, approve, benefit, boost, celebrate, champion, commend, confident,
  constructive, cooperate, diplomatic, embrace, empower, encourage, endorse, expand, favorable, gain, growth,
  improve, innovation, invest, lead, opportunity, optimistic, partnership, peaceful, positive, praise, progress,
  prosper, protect, recommend, recovery, reform, reliable, resolve, stable, strengthen, success, support, sustain,
  thrive, unite, uphold, welcome
]
negative: [
  abuse, aggressive, assassinate, attack, backlash, ban, collapse, concern, condemn, conflict, controversy, corrupt,
  crisis, criticism, damage, danger, decline, deficit, destroy, disrupt, divide, escalate, exploit, fail, fear,
  hostile, incompetent, inflation, instability, loss, negligence, obstruct, oppose, polarize, protest, recession,
  reckless, reject, restrict, retaliate, risk, sanction, struggle, tension, threaten, toxic, undermine, violate,
  vulnerable, warn
]
