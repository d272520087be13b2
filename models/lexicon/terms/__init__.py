"""A corpus's terms: English phrases peculiar to it, with the Hindi that is linked to them."""
