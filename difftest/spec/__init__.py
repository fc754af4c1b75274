"""YAML to a validated Spec, with errors that point at the line."""
