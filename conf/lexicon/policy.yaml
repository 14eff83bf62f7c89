# Stance words for debates about rules and policy: SimSwarm's lists.
file: signals/lexicons/policy # under conf/data/, without its .yaml
opposed: [] # words and phrases of your own, to add to the file's
supports: []
