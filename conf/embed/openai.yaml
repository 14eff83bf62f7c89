# An OpenAI embedding model. The key is in OPENAI_API_KEY; OPENAI_BASE_URL may name a compatible server.
provider: openai
model: text-embedding-3-small
batch: 256 # texts in a request
pace:
  timeout: 120 # seconds to wait for a reply
  attempts: 6 # tries when the server is busy, fails or is silent
  backoff: 2 # seconds before the second try; doubled for each one after, unless Retry-After says how long
  parallel: 1 # requests side by side. A build that is killed repeats at most this many
