"""Translation systems trained on a project, and their evaluation."""
