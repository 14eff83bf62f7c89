# Cluster whole scenes freely, then name each cluster after the lines in it.
method: open
text: summary           # summary or prose. Only a generation model writes summaries; without one this reads prose.
less_story_mean: false  # take from each scene's vector the mean of its story
