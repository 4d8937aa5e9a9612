"""The figures and values of the book: one module a chapter, and a few that they share."""
