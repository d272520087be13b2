"""Views: they show values and emit intentions."""
