"""One module for each version of the format. A released one is never changed."""
