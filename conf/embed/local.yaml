# all-MiniLM-L6-v2 on this machine. It is downloaded once, and needs no server, key or GPU.
provider: local
