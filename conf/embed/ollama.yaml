# An embedding model on the Ollama server whose address is in STP_OLLAMA.
provider: ollama
model: nomic-embed-text
batch: 32 # texts in a request
pace:
  timeout: 300 # seconds to wait for a reply
  attempts: 4 # tries when the server is busy, fails or is silent
  backoff: 2 # seconds before the second try; doubled for each one after
  pause: 0.5 # seconds that the host is left free after each request
  keep_alive: 30 # seconds that the host keeps the model loaded after a request
