"""Grouping an English word's Hindi translations by sense, after Bansal, DeNero and Lin 2012."""
