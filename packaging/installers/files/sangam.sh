#!/bin/sh
# -I keeps any other Python's settings and packages out.
exec "$$(dirname "$$(readlink -f "$$0")")/$python" -I -m app "$$@"
