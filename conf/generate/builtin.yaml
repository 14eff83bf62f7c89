# No language model. A small classifier finds the situations, and the taxonomy supplies the options.
provider: builtin
