"""From a query to a timeline: retrieval, features, P(d) × tf.idf(d), and the choice of sentences.

It may import `indexer` and `temporal`. Serving never imports `ranking.evaluation`.
"""
