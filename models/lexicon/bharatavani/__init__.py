"""Fetching a dictionary from Bharatavani, when the user asks for it."""
