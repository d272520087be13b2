"""The writers of what a project holds, for other tools and for people."""
