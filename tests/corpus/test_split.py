import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import layouts
from benchmarks.splitting import AMBIGUOUS, HELD_OUT, TUNED, read, score
from stp.corpus.headings import split_number
from stp.corpus.settings import CorpusSettings
from stp.errors import BadInput


def stories(corpus):
    return [(story.title.lower(), story.paragraphs) for story in corpus.stories]


def lowered(tales):
    return [(title.lower(), paragraphs) for title, paragraphs in tales]


def volume(tales, heading="capitals", front=False):
    return layouts.text_volume(tales, heading, "wrapped", front)


def notices(corpus, kind):
    return [notice.detail for notice in corpus.notices if notice.kind == kind]


def test_one_story_a_file_is_titled_by_its_first_line(sample):
    assert len(sample.stories) == 24
    assert [sample.stories[at].title for at in (0, 15)] == ["In an Audible Voice", "Book Count"]
    assert not sample.notices


def test_a_story_without_a_title_takes_its_file_name(split, tales):
    assert stories(split({"the ford.txt": "\n\n".join(tales[0][1])})) == [("the ford", tales[0][1])]


@pytest.mark.parametrize("opening", ["It was day one.", '"Hello, Bill."'])
def test_a_short_first_sentence_is_no_title(split, tales, opening):
    assert split({"a.txt": "\n\n".join([opening, *tales[0][1]])}).stories[0].paragraphs[0] == opening


def test_every_layout_gives_back_the_same_stories(split, tales):
    wrong = [name for name, data in layouts.volumes(tales[:3]) if stories(split({name: data})) != lowered(tales[:3])]
    assert wrong == []


@given(st.data(), st.sampled_from(list(layouts.HEADINGS)), st.sampled_from(list(layouts.PARAGRAPHS)), st.booleans())
def test_any_stories_in_any_layout_come_back_whole(split, tales, data, heading, paragraphs, front):
    chosen = data.draw(st.lists(st.sampled_from(tales), min_size=3, max_size=6, unique=True))
    found = split({"a.txt": layouts.text_volume(chosen, heading, paragraphs, front)}).stories
    assert [(story.title.lower(), " ".join(story.paragraphs)) for story in found] == [
        (title.lower(), " ".join(text)) for title, text in chosen
    ]


SCRAPS = [
    "\n",
    "\n\n\n",
    "CONTENTS",
    "I.",
    "Chapter 2",
    "PREFACE",
    "A Title",
    "# ",
    "<p>",
    "<h1>",
    "[1] ",
    "* * *",
    "\f",
]


@given(
    st.lists(st.sampled_from(SCRAPS) | st.text(max_size=8) | st.integers(0, 9)), st.sampled_from(["txt", "md", "html"])
)
def test_any_text_gives_stories_or_a_message(split, tales, pieces, suffix):
    text = "\n".join("\n\n".join(tales[piece][1][:8]) if isinstance(piece, int) else piece for piece in pieces)
    try:
        corpus = split({f"a.{suffix}": text})
    except BadInput as error:
        assert str(error).endswith(".")
    else:
        assert len({story.id for story in corpus.stories}) == len(corpus.stories) > 0
        assert all(story.words == len(" ".join(story.paragraphs).split()) for story in corpus.stories)


def test_what_is_no_story_is_left_out_and_reported(split, tales):
    body = volume(tales[:3], front=True).replace('\n\n"', '\n\n[Illustration: A man\nat a door]\n\n"', 1)
    start, end = (f"\n*** {edge} OF THE PROJECT GUTENBERG EBOOK TALES ***\n\n" for edge in ("START", "END"))
    corpus = split({"a.txt": f"Terms of use.\n{start}{body}\n\nTHE END\n{end}Licence."})
    assert stories(corpus) == lowered(tales[:3])
    assert [re.sub(r" \(.*", "", detail) for detail in notices(corpus, "left out")] == [
        "left out Project Gutenberg's header and licence",
        "left out illustration tags and footnotes",
        "left out what comes before the first story",
        'left out "PREFACE"',
    ]


def test_the_contents_may_misprint_omit_and_promise_too_much(split, tales):
    listed = ["In an Audibel Voice", tales[1][0], tales[3][0], "A Lost Tale"]
    corpus = split({"a.txt": "Contents\n\n" + "\n".join(listed) + volume(tales[:4])})
    assert stories(corpus) == lowered(tales[:4])
    assert notices(corpus, "missing story") == ['the contents list "A Lost Tale", but no story has that heading']
    assert [tales[2][0].upper() in detail for detail in notices(corpus, "unlisted story")] == [True]


def test_numbered_sections_stay_inside_their_story(split, tales):
    sectioned = [(title, ("I", *text[:9], "II", *text[9:])) for title, text in tales[:3]]
    assert stories(split({"a.txt": volume(sectioned)})) == lowered(sectioned)


def test_sections_that_the_contents_list_do_too(split, tales):
    title, text = tales[1]
    sectioned = [tales[0], (title, ("FIRST NIGHT", *text[:9], "SECOND NIGHT", *text[9:])), *tales[2:4]]
    listed = [tales[0][0], title, "First Night", "Second Night", tales[2][0], tales[3][0]]
    assert stories(split({"a.txt": "Contents\n\n" + "\n".join(listed) + volume(sectioned)})) == lowered(sectioned)


def test_a_story_may_be_called_the_introduction(split, tales):
    renamed = [tales[0], ("The Introduction", tales[1][1]), tales[2]]
    assert stories(split({"a.txt": volume(renamed)})) == lowered(renamed)


def test_small_volumes_among_many_files_are_still_split(split, tales):
    files = {f"{at}.txt": "TALES\n" + volume(tales[at * 4 : at * 4 + 4]) for at in range(5)}
    assert stories(split(files)) == lowered(tales[:20])


def test_titled_sections_of_one_story_are_not(split, tales):
    title, text = tales[0]
    files = {f"{at}.txt": volume([tale]) for at, tale in enumerate(tales[1:6], 1)}
    files["0.txt"] = title + volume([("Morning", text[:8]), ("Noon", text[8:16]), ("Night", text[16:])])
    assert [story.title.lower() for story in split(files).stories] == [title.lower() for title, _ in tales[:6]]


def test_the_recipe_can_give_a_heading_pattern(split, tales):
    text = "".join(f"\n\n>> {title.lower()} <<\n\n" + "\n\n".join(text) for title, text in tales[:3])
    assert stories(split({"a.txt": text}, heading=">> (.+) <<")) == lowered(tales[:3])
    with pytest.raises(BadInput, match=r"corpus\.heading .* matches no line"):
        split({"a.txt": text}, heading="Tale")


@pytest.mark.parametrize("pattern", ["(", ".*"])
def test_a_useless_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match=r"corpus\.heading"):
        CorpusSettings("", (), pattern)


@pytest.mark.parametrize(
    ("line", "label", "title"),
    [
        ("Chapter 4: The Flood", "Chapter 4", "The Flood"),
        ("XIV. Rain", "XIV", "Rain"),
        ("Book Count", "", "Book Count"),
        ("I Met a Man", "", "I Met a Man"),
        ("I. O. U.", "", "I. O. U."),
        ("Two Guns", "", "Two Guns"),
    ],
)
def test_a_number_is_told_from_a_title(line, label, title):
    assert split_number(line) == (label, title)


def test_copies_scraps_and_odd_lengths_are_reported(split, tales):
    files = {f"{at}.txt": volume([tale]) for at, tale in enumerate([*tales[:5], tales[0]])}
    files["5.txt"] = files["5.txt"].replace('"', "”")
    files |= {"empty.txt": "", "note.txt": "Buy flour.", "short.txt": "\n\n".join(tales[6][1][:1] * 2)}
    found = {(notice.file, notice.kind) for notice in split(files).notices}
    assert found >= {("5.txt", "skipped story"), ("empty.txt", "skipped file"), ("note.txt", "skipped story")}
    assert ("short.txt", "odd length") in found


def test_a_volume_of_longer_stories_is_not_odd_beside_short_ones(split, tales):
    files = {f"{at}.txt": volume([(title, text[: len(text) // 5])]) for at, (title, text) in enumerate(tales[:12])}
    corpus = split(files | {"long.txt": volume(tales[12:18])})
    lengths = sorted(story.words for story in corpus.stories)
    assert len(lengths) == 18 and lengths[-1] > 4 * lengths[9]
    assert not [notice for notice in corpus.notices if notice.kind == "odd length"]


def chapters(tales, count):
    return [(f"Chapter {number}", (f"It was day {number}.", *tales[0][1])) for number in range(1, count + 1)]


@pytest.mark.parametrize("count", [12, 30])
def test_a_novel_is_called_one(split, tales, count):
    with pytest.raises(BadInput, match=r"a\.txt looks like one long novel"):
        split({"a.txt": volume(chapters(tales, count))})


def test_titled_chapters_are_stories_only_where_each_has_its_own_people(split, tales):
    titled = [(f"Chapter {at}: {title}", text) for at, (title, text) in enumerate(tales[:12], 1)]
    assert len(split({"a.txt": volume(titled)}).stories) == 12
    nameless = [(title, [re.sub(r" [A-Z]", " x", each) for each in text]) for title, text in titled]
    with pytest.raises(BadInput, match="one long novel"):
        split({"a.txt": volume(nameless)})


def test_a_part_with_chapters_is_one_story_among_the_rest(split, tales):
    short = [(f"Chapter {at}: {title}", text) for at, (title, text) in enumerate(tales[1:8], 1)]
    long = [(f"Chapter {at}: {title}", tales[0][1]) for at, title in enumerate(["Dawn", "Noon", "Dusk"], 1)]
    found = split({"a.txt": volume(short) + "\n\n\n\nPART II: THE RUN\n" + volume(long)}).stories
    assert [story.title for story in found[-2:]] == [tales[7][0].upper(), "THE RUN"]


def test_linked_stories_are_read_with_a_warning(split, tales):
    linked = [(title, [f"So said Quill to Quill and Quill. {each}" for each in text]) for title, text in tales[:4]]
    assert len(notices(split({"a.txt": volume(linked)}), "novel")) == 1


def test_small_print_at_the_end_takes_no_story_with_it(split, tales):
    text = volume(tales[:3]) + "\n\nEnd of Project Gutenberg's Tales\n\nTerms.\n\n*END*THE SMALL PRINT!\n"
    assert stories(split({"a.txt": text})) == lowered(tales[:3])


def test_letters_signed_in_capitals_do_not_divide_it(split, tales):
    signed = [(title, (*text[:5], "ANN OTHER", *text[5:])) for title, text in chapters(tales, 12)]
    with pytest.raises(BadInput, match="one long novel"):
        split({"a.txt": volume(signed)})


def test_so_is_a_folder_of_its_chapters(split, tales):
    with pytest.raises(BadInput, match="chapters of one novel"):
        split({f"{at}.txt": volume([chapter]) for at, chapter in enumerate(chapters(tales, 8))})


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("« Je ne sais pas », dit la femme en fermant la porte de la maison. ", "is not in English"),
        ('"Ich weiß nicht, was das soll", sagte die Frau und ging in das Haus. ', "is not in English"),
        ("「知りません」と女は言って、家の戸を閉めた。", "is not in English"),
        ("The woman shut the door of the house and went to bed. ", "no dialogue in a.txt"),
        ("\n", "no story text in a.txt"),
    ],
)
def test_stories_that_cannot_make_a_pack_say_why(split, sentence, message):
    with pytest.raises(BadInput, match=message):
        split({"a.txt": sentence * 40})


def test_published_volumes_split_into_their_labelled_stories(real_data):
    corpora = {name: read(real_data / "corpora" / name) for name in TUNED + HELD_OUT}
    files = [(corpus, file) for corpus in corpora.values() for file in {story.file for story in corpus.stories}]
    scores = [score(real_data, corpus, file) for corpus, file in files if file != AMBIGUOUS]
    labelled, found, false = (sum(each[key] for each in scores) for key in ("labelled", "found", "false"))
    assert len(corpora["four-million"].stories) == 98
    assert not any(notice.kind == "skipped story" for corpus in corpora.values() for notice in corpus.notices)
    assert found >= 0.98 * labelled and false <= 0.02 * labelled
    with pytest.raises(BadInput, match="one long novel"):
        read(real_data / "corpora" / "novel")
