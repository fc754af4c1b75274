"""Plans a run, supervises its workers, and turns failing checks into findings."""
