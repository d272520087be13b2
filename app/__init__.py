"""Entry point, command line, pipeline, jobs and wiring."""
