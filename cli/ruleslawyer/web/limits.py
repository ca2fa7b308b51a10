"""What one request may take. docs/api.md lists these for users."""

REQUEST_BYTES = 300_000
UPLOAD_SECONDS = 15
SOLVING_SECONDS = 20
WORKERS = 3
WAITING_REQUESTS = 50
# clingo never frees a symbol, so a worker is replaced now and then to keep its memory flat.
REQUESTS_PER_WORKER = 1_000
