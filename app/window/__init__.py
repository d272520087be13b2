"""The window: its features wired to the project and to the workers."""
