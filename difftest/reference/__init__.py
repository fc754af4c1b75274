"""The truth: analytic NumPy in float64, on a small tape. It imports no framework."""
