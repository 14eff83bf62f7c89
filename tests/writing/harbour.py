"""A small labelled corpus of our own, taken through the writing stages with no model."""

from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from stp.corpus.names import build_lexicon
from stp.corpus.records import Corpus, Story
from stp.corpus.scenes import cut_scenes
from stp.pipelines.compose import load_group
from stp.signals.evidence import Signal
from stp.situations.lines import collect, make_line
from stp.situations.records import Cluster
from stp.situations.taxonomy import load_taxonomy
from stp.writing.curate import retype_lines
from stp.writing.draft import write_draft
from stp.writing.outline import plan_events
from stp.writing.settings import SpineSettings, StructureSettings, WritingSettings
from stp.writing.world import read_world

ROLE = "a newcomer with a living to make"
THINGS = ["rope", "lantern", "compass", "barrel", "chart", "kettle", "anchor", "ladder", "basket", "hammer"]
LINES = {
    "order": "Fetch the {thing} from the hold, Rose, and be quick about it.",
    "money_request": "Could you lend me five shillings until I have sold the {thing}?",
    "debt_demand": "You owe me ten shillings for that {thing}, and I want it today.",
    "money_offer": "I will give you three pounds for your trouble with the {thing}.",
    "job_offer": "I can offer you a place looking after the {thing} at a pound a week.",
    "threat": "Touch my {thing} again and I will break your arm for you.",
    "accusation": "You stole my {thing} last night, and Captain Hope saw you do it.",
    "reprimand": "You ought to be ashamed of yourself, leaving the {thing} in the rain.",
    "plea": "Will you help me with this {thing} before the tide turns on us?",
    "invitation": "Come and have a drink with me when you have put the {thing} away.",
    "praise": "I am proud of you for the way you mended the {thing}, my boy.",
    "interrogation": "What were you doing with the {thing} at that time of night?",
}
REPLIES = [
    "I won't do it.",
    "Very well.",
    "Thank you kindly.",
    "I'll think it over.",
    "That's a lie.",
    "With pleasure.",
]
NARRATION = (
    "The schooner lay at anchor off Port Ennis, and the crew were on deck by the mast. Rose Tarrant came aboard from "
    "the wharf, and she looked for Captain Hope. The captain was in the galley, where he had been since morning."
)

TAXONOMY = load_taxonomy("taxonomies/situations")


def corpus_of(speeches_by_story):
    stories = []
    for at, speeches in enumerate(speeches_by_story):
        paragraphs = (NARRATION, *(f'"{speech}" said the sailor.' for speech in speeches))
        stories.append(Story(f"{at}.txt", f"Voyage {at}", paragraphs, len(" ".join(paragraphs).split())))
    return Corpus(tuple(stories))


@cache
def _read(stories, extra):
    labels = {line.format(thing=thing): kind for kind, line in LINES.items() for thing in THINGS} | dict(extra)
    spoken = [[*(line.format(thing=thing) for line in LINES.values()), *REPLIES] for thing in THINGS[:stories]]
    spoken[0] += [line for line, _ in extra]
    corpus = corpus_of(spoken)
    scenes = cut_scenes(corpus)
    lines = [
        make_line(
            scene,
            at,
            Signal(labels[s.text], s.quote, 0.5, 0.9, scene.id),
            s.text,
            0.9 if s.text in dict(extra) else 0.6,
            True,
        )
        for scene in scenes
        for at, s in enumerate(scene.speeches)
        if s.text in labels
    ]
    return corpus, scenes, build_lexicon(corpus), collect(lines)


class Harbour:
    """`extra` holds (line, type) pairs for the first story. The other keywords change the recipe."""

    def __init__(self, stories=10, extra=(), structure=None, spine=None, kept=True, **writing):
        self.structure = replace(load_group("structure", "default", StructureSettings), **(structure or {}))
        self.writing = replace(load_group("writing", "default", WritingSettings), **writing)
        spine = replace(load_group("spine", "default", SpineSettings), **(spine or {}))
        self.corpus, scenes, self.lexicon, reading = _read(stories, tuple(extra))
        self.reading = retype_lines(reading, TAXONOMY, self.writing)
        members = defaultdict(list)
        for line in self.reading.lines:
            members[line.signal.type].append(line.id)
        clusters = [Cluster(at, kind, tuple(ids), stories, kept=kept) for at, (kind, ids) in enumerate(members.items())]
        shape = self.structure, self.writing
        self.world = read_world(self.corpus, scenes, self.lexicon, ROLE, spine, *shape)
        self.outline = plan_events(self.reading, clusters, scenes, self.lexicon, TAXONOMY, self.world, *shape)

    def draft(self, seed=11):
        return write_draft(self.outline, self.world, TAXONOMY, self.structure, self.writing, "harbour", ROLE, seed)

    def said(self):
        return [line.text for situation in self.outline.situations for line in situation.lines]
