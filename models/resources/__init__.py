"""What proposes Hindi words for English ones."""
