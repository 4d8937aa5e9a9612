"""Reading printed LaTeX: to execute it in the tests, and to link its symbols to the code."""
