"""The two data files of a resilience report."""

import msgspec

from stp.signals.resilience.records import Evidence, Scores


def encode_scores(scores: Scores) -> bytes:
    return msgspec.json.format(msgspec.json.encode(scores), indent=1) + b"\n"


def encode_signals(evidence: Evidence) -> bytes:
    """The valid signals in the form in which they are read, so that they can be scored again without a model."""
    rows = [
        {
            "signal_type": entry.signal.type,
            "evidence": entry.signal.evidence,
            "intensity": entry.signal.intensity,
            "confidence": entry.signal.confidence,
            "source_url": entry.signal.source,
            "published_at": entry.signal.published_at,
            "taxonomy_version": entry.version,
        }
        for entry in evidence.entries
    ]
    return msgspec.json.Encoder().encode_lines(rows)
