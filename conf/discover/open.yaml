# Cluster whole scenes freely, then name each cluster after the lines in it.
method: open
text: summary           # summary or prose. Without a generation model to write one, a scene's best line is its summary.
less_story_mean: false  # take from each scene's vector the mean of its story
