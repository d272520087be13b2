"""The Translation page, with a class for each of its tabs, and the trained systems' columns."""
