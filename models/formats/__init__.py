"""Files that Sangam reads and writes."""
