# Keeps every cluster.
name: none
