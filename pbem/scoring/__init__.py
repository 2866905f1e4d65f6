"""Scores, ratings, polls and tournament boards: values in and out, in exact fractions."""
