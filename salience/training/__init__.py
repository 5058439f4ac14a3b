"""Building the corpus, training the models and evaluating them. Needs the `train` extra; inference never imports it."""
