# An Anthropic model. The key is in ANTHROPIC_API_KEY. Anthropic has no embeddings: keep another choice for `embed`.
provider: anthropic
model: claude-haiku-4-5
temperature: 0 # null for a model that takes none
steps: [read, options, directions] # what the model does. Add `smooth` to have descriptions polished
max_tokens: 900 # the longest reply
retries: 2 # times that a rejected reply is asked for again
max_rejected: 0.5 # the build stops when more than this share of a task is rejected; 1 never stops
min_estimate: 0.6 # nothing is spent if the builtin reader finds less than this share of the situations needed
samples: 1 # above 1, each text is read this many times and only signals found by most readings are kept
pace:
  timeout: 120 # seconds to wait for a reply
  attempts: 6 # tries when the server is busy, fails or is silent
  backoff: 2 # seconds before the second try; doubled for each one after, unless Retry-After says how long
  parallel: 1 # requests side by side. A build that is killed repeats at most this many
