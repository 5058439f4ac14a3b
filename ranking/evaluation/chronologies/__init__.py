"""Readers of reference chronologies, a module for each form."""
