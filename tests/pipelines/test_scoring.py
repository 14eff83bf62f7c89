import json

import pytest

from stp.cli.main import main
from stp.pipelines.scoring import load_labelled
from stp.situations.taxonomy import load_taxonomy
from tests.providers.mock_server import serving
from tests.providers.stand_in import listed_answers, task_of

LABELLED = load_labelled()
SCENES = {item.scene.text: item for item in LABELLED.scenes}
SIGNS = {f"{o.text} What comes of it: {o.outcome}": o.signs for item in LABELLED.moments for o in item.options}


def model(reads=True, directs=True, names=False):
    def answer(asked):
        if task_of(asked) == "directions":
            rise = 1 if directs else -1
            return {
                letter: {
                    "rises": [path for path, sign in SIGNS[text].items() if sign == rise],
                    "falls": [path for path, sign in SIGNS[text].items() if sign != rise],
                }
                for letter, text in listed_answers(asked).items()
            }
        item = SCENES[asked.material]
        signal = {"quote": item.cue, "stands_alone": True, "intensity": 0.5, "confidence": 0.9}
        return {
            "summary": f"{item.names[0] if names else 'Someone'} has a talk.",
            "signals": [signal | {"type": item.type if reads else "praise"}] if item.type else [],
        }

    return answer


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path) as running:
        yield running


@pytest.fixture
def score(server, workspace, capsys):
    def run(answer):
        server.answer = answer
        code = main(["score", "generate=ollama", "generate.pace.pause=0", "--yes", "--json"])
        return code, json.loads(capsys.readouterr().out)

    return run


def test_each_label_names_a_type_and_one_speech():
    types = load_taxonomy("taxonomies/situations").types
    for item in LABELLED.scenes:
        assert all(name in item.text for name in item.names)
        if item.type:
            assert item.type in types
            assert sum(item.cue in speech.text for speech in item.scene.speeches) == 1


def test_a_good_model_will_do_and_nothing_is_written(score, workspace):
    code, found = score(model(names=True))
    assert code == 0
    assert found["valid"] == {"count": 24, "of": 24}
    assert found["right_type"] == {"count": 16, "of": 16}
    assert found["right_direction"] == {"count": 36, "of": 36}
    assert found["names_left"] == {"count": 18, "of": 18}
    assert not any(path.is_dir() for path in workspace.iterdir())


@pytest.mark.parametrize(
    ("answer", "measure", "advice"),
    [
        (model(reads=False), "right_type", "steps=[options,directions]"),
        (model(directs=False), "right_direction", "steps=[read]"),
        (lambda asked: "Certainly!", "valid", "will not do"),
    ],
)
def test_a_poor_model_is_told_apart_with_advice(score, server, answer, measure, advice):
    code, found = score(answer)
    assert (code, found[measure]["count"], found["names_left"]["count"]) == (1, 0, 0)
    assert advice in found["advice"]
    assert len(server.chats) == 24


def test_scoring_needs_a_model_and_consent(server, workspace, capsys):
    assert main(["score"]) == 2
    assert main(["score", "generate=openai"]) == 2
    said = capsys.readouterr().err
    assert "no model to score" in said and "read: 18 calls" in said and "--yes" in said
    assert server.paths == []
