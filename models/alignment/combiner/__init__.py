"""The combiner: from every resource's output and both analyses to link groups with a confidence.

Two small networks in turn give each cell (an English token with a Hindi token) its probability
of being linked. The second sees what the first made of the cell's neighbours and rivals.
"""
