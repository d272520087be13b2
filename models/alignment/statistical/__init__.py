"""A statistical word aligner: IBM Model 1, then an HMM, in both directions."""

from models.alignment.statistical.lines import align_lines

__all__ = ["align_lines"]
