# Keeps a cluster whose members are alike across stories and were read as one situation. Its size plays no part.
name: default
stories: 2      # at least this many
likeness: 0.0   # 0 is as alike as any two members from different stories, 1 is identical
support: 0.1    # the chance that a story's best member is the cluster's situation
