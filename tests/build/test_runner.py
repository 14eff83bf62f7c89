import pytest
from msgspec.structs import replace

from stp.build.cache import Cache
from stp.build.hashing import digest
from stp.errors import AnswerIsNo
from stp.pipelines.workers import Task, launch


def test_a_second_run_computes_nothing(toy):
    assert toy.build().ran == ["words", "ask", "join"]
    again = toy.build()
    assert (again.ran, again.value("join")) == ([], b"A+B")


def test_a_setting_reruns_only_the_stages_that_read_it(toy):
    toy.build()
    assert toy.build(most=1).ran == ["join"]
    assert toy.build(unread=5).ran == []


def test_an_unchanged_output_rebuilds_nothing_after_it(toy):
    toy.build(b"b a")
    assert toy.build(b"a   b").ran == ["words"]


def test_a_changed_input_asks_the_model_only_what_is_new(toy):
    toy.build(b"a b")
    assert toy.build(b"a b c").value("join") == b"A+B+C"
    assert toy.asked == ["c"]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("toy/ask.py", "ASKED = []", "# Every question.\nASKED = [\n]  # so far"),
        ("toy/ask.py", "A model that shouts.", "Louder."),
        ("toy/helper.py", "    return", "    # Upper case.\n    return"),
        ("conf/data/toy/glue.yaml", "glue: '+'", "# Between words.\nglue:    '+'"),
    ],
)
def test_editing_a_comment_rebuilds_nothing(toy, file, old, new):
    toy.build()
    toy.edit(file, old, new)
    assert toy.build().ran == []


def test_editing_a_helper_reruns_its_stage_but_repeats_no_model_request(toy):
    toy.build()
    toy.edit("toy/helper.py", "text.upper()", "text.upper().strip()")
    assert toy.build().ran == ["ask"]
    assert toy.asked == []


def test_editing_a_word_list_reruns_the_stage_that_names_it(toy):
    toy.build()
    toy.edit("conf/data/toy/glue.yaml", "+", "-")
    run = toy.build()
    assert (run.ran, run.value("join")) == (["join"], b"A-B")


def test_a_word_list_that_a_module_remembers_is_read_again_once_it_is_edited(toy):
    remembered = "import functools\n@functools.cache\ndef load(name, shape):\n    return data.load(name, shape)\n"
    toy.edit("toy/join.py", "return data.load", "return load")
    toy.edit("toy/join.py", "def join", f"{remembered}def join")
    toy.build()
    toy.edit("conf/data/toy/glue.yaml", "+", "-")
    assert toy.build(new_process=False).value("join") == b"A-B"


def test_a_file_that_a_stage_declares_is_part_of_its_key(toy):
    weights = toy.folder / "weights.bin"
    toy.stages[0] = replace(toy.stages[0], reads=(weights,))
    weights.write_bytes(b"\0one")
    toy.build()
    weights.write_bytes(b"\0two")
    assert toy.build().ran == ["words"]


def test_upgrading_a_library_reruns_only_the_stages_that_import_it(toy):
    (toy.folder / "toylib.py").write_text("")
    (toy.folder / "toylib-1.0.dist-info").mkdir()
    toy.edit("toy/words.py", "def words", "if False:\n    import toylib\ndef words")
    toy.build()
    (toy.folder / "toylib-1.0.dist-info").rename(toy.folder / "toylib-2.0.dist-info")
    assert toy.build().ran == ["words"]


def test_a_word_list_edited_while_a_stage_runs_does_not_poison_the_cache(toy):
    edit = "open('conf/data/toy/glue.yaml', 'w').write('glue: x'); return sorted"
    toy.edit("toy/words.py", "return sorted", edit)
    assert toy.build().value("join") == b"AxB"
    toy.edit("conf/data/toy/glue.yaml", "x", "'+'")
    assert toy.build().value("join") == b"A+B"


def test_a_stored_output_always_matches_its_hash(toy):
    toy.build(b"b\r\na")
    with Cache() as cache:
        keys = [row.key for row in cache.rows() if row.kind == "output"]
        assert len(keys) >= 3
        assert [digest(cache.get("output", key)) for key in keys] == keys


def test_a_record_outranks_what_this_machine_once_heard(toy):
    record = toy.build().result("ask").record
    (toy.folder / "record").mkdir()
    (toy.folder / "record/ask.json").write_bytes(record.replace(b'"A"', b'"Aye"'))
    assert toy.build().value("join") == b"Aye+B"


def test_a_verification_trusts_no_cache_and_calls_no_model(toy):
    record = toy.build().result("ask").record
    with pytest.raises(AnswerIsNo, match="lacks a reply from toy"):
        toy.build(mode="verify")
    (toy.folder / "record").mkdir()
    (toy.folder / "record/ask.json").write_bytes(record)
    assert toy.build(mode="verify").ran == ["words", "ask", "join"]
    assert toy.asked == []


def test_a_worker_is_sent_the_workspaces_word_lists_and_refuses_other_code(toy):
    run = toy.build()
    task = Task.of(run, "join")
    (toy.folder / "conf/data/toy/glue.yaml").unlink()
    assert launch([task], []) == [run.result("join")]
    toy.edit("toy/join.py", ":most", "most:")
    assert launch([task], []) == ["A worker is not installed as this machine is: stp's code changed (toy.join)."]


def test_the_output_of_an_interrupted_stage_is_used_but_not_cached(toy):
    toy.edit("toy/join.py", "def join", "class Part(str):\n    interrupted = True\n\ndef join")
    toy.edit("toy/join.py", 'data.load("toy/glue", dict)["glue"].join(words[:most])', "Part(words[0])")
    assert toy.build().value("join") == b"A"
    assert toy.build().ran == ["join"]
