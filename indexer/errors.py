"""The error that a user can put right."""


class RedletterError(Exception):
    """Its message is one line that names the cause; the command line prints it without a traceback."""
