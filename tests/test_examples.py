"""Every example in the book prints what the book says that it prints."""

import doctest
import re

import pytest

from bookbuild import source


def run_doctests(markdown, name):
    # Doctest would read a closing fence as output. Blank lines keep the line numbers true.
    text = re.sub(r"^```.*$", "", markdown, flags=re.M)
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    return doctest.DocTestRunner(verbose=False).run(test)


@pytest.mark.parametrize("page", [p for p in source.pages() if "```pycon" in source.text(p)])
def test_examples_print_what_the_page_shows(page):
    result = run_doctests(source.text(page), page)
    assert result.attempted and not result.failed


def test_a_wrong_output_is_caught():
    assert run_doctests("```pycon name=sum\n>>> print(1 + 1)\n3\n```\n", "sample").failed
