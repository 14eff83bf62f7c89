"""The two ways in which stp stops on purpose. Each carries a sentence for the designer, never a traceback."""


class StpError(Exception):
    """A failure that the user can act on."""

    exit_code = 2


class BadInput(StpError):
    """A file or setting is wrong. The message names it and the remedy."""


class AnswerIsNo(StpError):
    """The input is sound and the answer is no: too small a corpus, or a lock that differs."""

    exit_code = 1
