"""The parts of `fit_judgments.py`."""
