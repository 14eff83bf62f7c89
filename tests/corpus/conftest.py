import pytest

from stp.corpus.gather import gather
from stp.corpus.settings import CorpusSettings
from stp.corpus.split import split_corpus
from stp.data import SHIPPED


@pytest.fixture(scope="session")
def split():
    def split(files, heading=""):
        encoded = {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
        return split_corpus(encoded, CorpusSettings("", (), heading))

    return split


@pytest.fixture(scope="session")
def sample(split):
    return split(gather(SHIPPED / "corpora" / "frontier").files)


@pytest.fixture(scope="session")
def tales(sample):
    """Titles and paragraphs, to be set out as volumes."""
    return [(story.title, story.paragraphs) for story in sample.stories]
