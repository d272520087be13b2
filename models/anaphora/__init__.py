"""What Hindi pronouns stand for: rules choose the candidates and a trained model ranks them."""
