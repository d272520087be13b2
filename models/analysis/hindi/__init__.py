"""Hindi lemmas, tags, agreement features and local word groups."""
