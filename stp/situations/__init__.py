"""Finding the situations that recur in a corpus: read, cluster, gate."""
