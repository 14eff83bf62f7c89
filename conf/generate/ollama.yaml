# A language model on the Ollama server whose address is in STP_OLLAMA. `stp score` says whether it will do.
provider: ollama
model: qwen2.5:3b
temperature: 0
context: 8192 # tokens of prompt and reply. Always sent, since Ollama's own default depends on the host
steps: [read, options, directions] # what the model does. Add `smooth` to have descriptions polished
max_tokens: 900 # the longest reply
retries: 2 # times that a rejected reply is asked for again
max_rejected: 0.5 # the build stops when more than this share of a task is rejected; 1 never stops
min_estimate: 0.6 # nothing is spent if the builtin reader finds less than this share of the situations needed
samples: 1 # above 1, each text is read this many times and only signals found by most readings are kept
pace:
  timeout: 300 # seconds to wait for a reply
  attempts: 4 # tries when the server is busy, fails or is silent
  backoff: 2 # seconds before the second try; doubled for each one after
  pause: 0.5 # seconds that the host is left free after each request
  keep_alive: 30 # seconds that the host keeps the model loaded after a request
