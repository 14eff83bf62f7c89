"""Whether every name in a pack stands for something, and for one thing only."""

from collections.abc import Collection, Iterator, Sequence

from stp.game.numbers import Keys, Number, list_numbers, pinned_numbers
from stp.game.pack import FORMAT, MAX_PATHS, MAX_TURNS, Pack, is_flag, path_range, spine_paths
from stp.game.shape import Fault
from stp.spelling import nearest


def reference_faults(pack: Pack) -> Iterator[Fault]:
    if pack.format != FORMAT:
        yield Fault(("format",), f"this stp reads format {FORMAT}. Upgrade stp, or correct the number.")
    if pack.turns > MAX_TURNS:
        yield Fault(("stages",), f"the stages have {pack.turns:,} turns and the limit is {MAX_TURNS:,}.")
    numbers = list_numbers(pack)
    flags = {number.path for number in numbers if is_flag(number.path)}
    spine_size = 3 + len(pack.labels.skills) + len(pack.cast) * len(pack.labels.relationship_stats)
    if (paths := spine_size + len(flags)) > MAX_PATHS:
        yield Fault(("cast",), f"the cast, skills and flags make {paths:,} state paths and the limit is {MAX_PATHS:,}.")
        return
    yield from _id_faults(pack)
    yield from _name_faults(pack)
    yield from _number_faults(numbers, set(spine_paths(pack)) | flags)
    if pack.ranks[0].requires:
        yield Fault(("ranks", 0, "requires"), "everyone starts in the first rank, so it can require nothing.")
    for index, pin in enumerate(pack.pinned):
        if not pinned_numbers(numbers, [pin]):
            meant = nearest(pin, {".".join(n.address.split(".")[: pin.count(".") + 1]) for n in numbers})
            yield Fault(("pinned", index), f'"{pin}" pins no number. The nearest is "{meant}".')


def _id_faults(pack: Pack) -> Iterator[Fault]:
    lists: dict[Keys, Sequence[str]] = {
        (key,): [item.id for item in getattr(pack, key)] for key in ("cast", "stages", "ranks", "events")
    }
    for index, event in enumerate(pack.events):
        lists["events", index, "options"] = [option.id for option in event.options]
        lists["events", index, "descriptions"] = [each.id or str(at) for at, each in enumerate(event.descriptions)]
    for keys, ids in lists.items():
        seen = set()
        for index, name in enumerate(ids):
            if name in seen or not name:
                fault = f'an earlier one has the id "{name}"' if name else "the id is empty"
                yield Fault((*keys, index, "id"), f"{fault}. Give this one its own.")
            seen.add(name)


def _name_faults(pack: Pack) -> Iterator[Fault]:
    stages, cast = {stage.id for stage in pack.stages}, {character.id for character in pack.cast}
    skills = {f"skills.{skill}" for skill in pack.labels.skills}
    for index, event in enumerate(pack.events):
        if event.speaker:
            yield from _unknown(("events", index, "speaker"), "character", event.speaker, cast)
        for at, stage in enumerate(event.stages):
            yield from _unknown(("events", index, "stages", at), "stage", stage, stages)
        for at, option in enumerate(event.options):
            if option.check:
                yield from _unknown(
                    ("events", index, "options", at, "check", "skill"), "skill", option.check.skill, skills
                )


def _number_faults(numbers: Sequence[Number], paths: set[str]) -> Iterator[Fault]:
    for number in numbers:
        if number.kind not in ("effect", "requires", "below", "threshold", "start"):
            continue
        yield from _unknown(number.keys, "state path", number.path, paths)
        low, high = path_range(number.path)
        if number.kind == "start" and not low <= number.value <= high:
            yield Fault(number.keys, f"{number.value} is out of range. Use {low:,} to {high:,}.")
        elif is_flag(number.path) and number.value not in ((1, -1) if number.kind == "effect" else (0, 1)):
            use = "1 to set it or -1 to clear it" if number.kind == "effect" else "1"
            yield Fault(number.keys, f"a flag is yes or no. Use {use}.")


def _unknown(keys: Keys, what: str, name: str, known: Collection[str]) -> Iterator[Fault]:
    if name not in known:
        remedy = f'The nearest is "{nearest(name[:200], known)}".' if known else "The pack has none."
        yield Fault(keys, f'there is no {what} "{name[:200]}". {remedy}')
