"""The home page."""

from matplotlib.figure import Figure

from figures.runs import data, main_run
from neuralmath.plots import boundary_figure


def where_we_are_going() -> Figure:
    """Mass against diameter for 72 fruit. A boundary made of straight pieces rises over a hill,
    dips and climbs again, with every apple above it and every orange below."""
    return boundary_figure(data, main_run().predict)
