# Stance words for dialogue between characters: against the listener, or on their side.
file: signals/lexicons/fiction # under conf/data/, without its .yaml
opposed: [] # words and phrases of your own, to add to the file's
supports: []
