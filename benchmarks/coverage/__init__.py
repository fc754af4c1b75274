"""How much of each framework's own list of ops the catalogue calls."""
