"""Results for people and CI readers: one module for each format."""
