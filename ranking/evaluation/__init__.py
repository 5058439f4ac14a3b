"""Reference chronologies, measures, training and cross-validation. Serving never imports this."""
