"""The published experiment comes out the same through each of our doors."""

import json
import runpy
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

import neuralmath as nm
from bookbuild.source import DOCS

REFERENCE = json.loads(Path(__file__).with_name("reference-run.json").read_text())


def assert_is_the_reference(mean, std, losses, test_outputs):
    assert_allclose(mean, REFERENCE["feature_mean"], rtol=1e-9)
    assert_allclose(std, REFERENCE["feature_std"], rtol=1e-9)
    for epoch, J in REFERENCE["mean_loss_after_epoch"].items():
        assert_allclose(losses[int(epoch) - 1], J, rtol=1e-9)
    assert_allclose(test_outputs, REFERENCE["test_outputs"], rtol=1e-9)


def test_train():
    data = nm.fruit()
    net, to_standard, losses = nm.fruit_experiment()
    outputs = net.predict(to_standard(data.X_test))
    assert_is_the_reference(to_standard.mean, to_standard.std, losses, outputs)
    assert np.array_equal(net.classify(to_standard(data.X_train)), data.y_train)
    assert np.array_equal(net.classify(to_standard(data.X_test)), data.y_test)


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
def test_the_program_of_chapter_10(capsys):
    names = runpy.run_path(str(DOCS / "programs/apples_and_oranges.py"))
    outputs = names["predict"](names["X_test"])
    assert_is_the_reference(names["mean"], names["std"], names["losses"], outputs)
    printed = capsys.readouterr().out
    assert "64/64" in printed and "8/8" in printed


def test_the_line_of_chapter_2_separates_the_easy_fruit():
    X, y = nm.easy_fruit()
    assert np.array_equal(nm.line_score(X[:, 0], X[:, 1], 0.1, 2, -30) >= 0, y)
