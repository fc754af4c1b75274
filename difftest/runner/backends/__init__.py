"""Where tasks are done: on this machine, or on a Dask cluster."""
