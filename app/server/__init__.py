"""The HTTP server: `running` starts it, `guard` screens each request, and `api` answers."""
