"""`stp score`."""

from stp.cli.command import Call, Command, Reply


def run(call: Call) -> Reply:
    from stp.pipelines.scoring import score_model

    score = score_model(call.text("recipe", "frontier"), call.overrides, yes=call.yes)
    reasons = ", ".join(f"{count} {reason}" for reason, count in score.rejections.items())
    rows = [
        f"Valid replies    {score.valid}" + (f"  (rejected: {reasons})" if reasons else ""),
        f"Right type       {score.right_type}  (found where there is none: {score.false_signals})",
        f"Right direction  {score.right_direction}  (reversed: {score.opposite_directions})",
        f"Names left in    {score.names_left}  (stp takes them out)",
        f"Seconds a call   {score.seconds_a_call:.1f}",
    ]
    return Reply("\n".join([score.model, *(f"  {row}" for row in rows), score.advice]), score, score.ok)


COMMAND = Command(
    run,
    usage="[recipe=NAME] generate=PROVIDER [generate.model=NAME]",
    about="""
    Puts two dozen short questions with known answers to a generation model, and says whether it will do for a
    build. It writes nothing. The exit code is 1 if the model falls short.

      stp score generate=ollama generate.model=qwen2.5:3b
      stp score recipe=harbour
    """,
    keys={"recipe": "The recipe whose model is scored. Any other key=value changes one of its settings."},
    flags=("--yes",),
)
