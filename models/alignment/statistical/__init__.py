"""A word aligner that learns from its input alone: IBM Model 1, then an HMM, in both directions."""

from models.alignment.statistical.lines import align_lines

__all__ = ["align_lines"]
