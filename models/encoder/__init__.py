"""LaBSE, a multilingual encoder, cut down to what aligning English with Hindi needs."""
