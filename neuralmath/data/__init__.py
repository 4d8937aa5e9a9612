"""The data that the book learns from."""
