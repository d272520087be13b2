"""Training translation systems on a project, using them and evaluating them."""
