"""A recurrent encoder-decoder on subwords, with the attention of Luong, Pham and Manning."""
