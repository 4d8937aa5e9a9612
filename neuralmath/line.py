"""A straight line as a classifier (chapter 2)."""


# --8<-- [start:line_score]
def line_score(
    x1: float, x2: float, w1: float, w2: float, b: float
) -> float:
    """Positive on one side, negative on the other."""
    return w1 * x1 + w2 * x2 + b
# --8<-- [end:line_score]


# --8<-- [start:line_height]
def line_height(
    x1: float, w1: float, w2: float, b: float
) -> float:
    """The x2 at which the score is zero."""
    return -(w1 * x1 + b) / w2
# --8<-- [end:line_height]
