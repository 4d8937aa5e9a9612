import json

import pytest

import neuralmath as nm
from neuralmath.cli import main


def test_json_is_alone_on_standard_output(capsys):
    assert main(["fruit", "--epochs", "10", "--json"]) == 0
    out, err = capsys.readouterr()
    result = json.loads(out)
    assert result["loss"] == nm.fruit_experiment(10)[2][-1]
    assert 0.5 < result["train_accuracy"] < 1 and len(result["test_outputs"]) == 8
    assert "epoch" in err


def test_report_and_figure(capsys, tmp_path):
    assert main(["fruit", "--epochs", "10", "--figure", str(tmp_path / "fruit.png")]) == 0
    assert "Test accuracy: 7/8" in capsys.readouterr().out
    assert (tmp_path / "fruit.png").read_bytes().startswith(b"\x89PNG")


def test_a_bad_rate_is_a_message(capsys):
    assert main(["fruit", "--eta", "-1"]) == 1
    assert "learning rate" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "message"), [("a.doc", "must end in"), ("no/a.png", "no folder")])
def test_a_bad_figure_name_is_refused_before_training(capsys, name, message):
    with pytest.raises(SystemExit):
        main(["fruit", "--figure", name])
    assert message in capsys.readouterr().err
