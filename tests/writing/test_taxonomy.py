import re
from itertools import product

import pytest

from stp import data
from stp.errors import BadInput
from stp.situations.classifier.wording import plain
from stp.situations.taxonomy import load_taxonomy
from stp.writing.balance import unfair
from stp.writing.descriptions import Stager
from stp.writing.options import answers, option_of
from stp.writing.records import Situation
from stp.writing.voice import fill
from stp.writing.wording import ReplyForms
from tests.writing.harbour import LINES, TAXONOMY


@pytest.mark.parametrize("name", TAXONOMY.types)
def test_every_speaker_and_angle_of_a_type_can_be_staged_and_fairly_answered(harbour, name):
    kind, forms = TAXONOMY.types[name], data.load("writing/replies", ReplyForms).forms
    for speaker, angle in product(kind.speakers, ["", *kind.angles]):
        situation = Situation("id", name, angle, speaker, ())
        slots = Stager(harbour.world, TAXONOMY, 0).slots(situation) | {"at": "on deck"}
        stagings = kind.staging + (kind.angles[angle].staging if angle else ())
        assert not any("{" in fill(staging, slots) for staging in stagings)
        stances = answers(situation, TAXONOMY)
        assert {archetype.says for stance in stances for archetype in stance} <= {"", *forms}
        options = [[option_of(archetype, speaker, slots) for archetype in stance] for stance in stances]
        assert any(not unfair(chosen) for chosen in product(*options))


@pytest.mark.parametrize("name", LINES)
def test_an_outright_line_is_in_the_wordings_of_its_type_alone(name):
    line = plain(LINES[name].format(thing="rope"))
    assert [other for other in TAXONOMY.types if re.search(TAXONOMY.wording(other), line, re.MULTILINE)] == [name]


def test_a_workspace_taxonomy_with_a_bad_pattern_is_refused_by_name(workspace):
    text = data.locate("taxonomies/situations").read_text().replace("(lend|loan|advance|spare|stake)", "(lend")
    (workspace / "conf/data/taxonomies").mkdir(parents=True)
    (workspace / "conf/data/taxonomies/situations.yaml").write_text(text)
    with pytest.raises(BadInput, match=r"situations.yaml.*not a regular expression.*types"):
        load_taxonomy("taxonomies/situations")
