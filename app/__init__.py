"""Entry point, command line, pipeline, jobs and wiring."""

import os

# Our matrices are small and the work is spread over processes, so more threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
