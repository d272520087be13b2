"""All that works without a window."""
