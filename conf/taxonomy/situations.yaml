# The situation types that lines are read against: a file under conf/data/, without its .yaml.
file: taxonomies/situations
