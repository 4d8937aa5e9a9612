"""The colors of every picture. The site swaps each for a lighter one on a dark page."""

INK = "#22201d"  # text, axes and outlines
MUTED = "#6b665e"  # what matters less
FAINT = "#ddd8ce"  # grids and idle edges
PAPER = "#fffdf9"  # the page, to cover or outline something
APPLE = "#17796f"  # apples are teal circles
ORANGE = "#c2570c"  # oranges are orange squares
ACCENT = "#8a2f62"  # the thing to look at, such as a boundary
BLUE = "#2b62b0"  # a second curve
GOLD = "#8f7200"  # a third curve

NAMES = {color: name.lower() for name, color in list(globals().items()) if name.isupper()}
