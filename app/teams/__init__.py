"""Working together: parts, merges, disputes and how far everyone is."""
