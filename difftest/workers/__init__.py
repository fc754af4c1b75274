"""The processes that frameworks run in. They get source and arrays, and may die at any moment."""
