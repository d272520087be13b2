"""A statistical word aligner: IBM Model 1, then an HMM, in both directions."""
