# The signal types and weights of recipe=resilience: a file under conf/data/, without its .yaml.
file: taxonomies/resilience
