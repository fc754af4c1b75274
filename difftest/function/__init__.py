"""Checks a user's function on the user's inputs, where the truth can only be called."""
