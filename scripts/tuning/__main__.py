import argparse
from collections.abc import Iterable

from . import ladder, spsa, terms, weights


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/tune", epilog="Set BLASTMAZE to use a program that is built."
    )
    jobs = parser.add_subparsers(dest="job", required=True)
    tune = jobs.add_parser("weights", help="tune weights by duels, and rewrite assets/bots.toml")
    tune.add_argument("--difficulty", default="hard")
    tune.add_argument("--steps", type=int, default=1000)
    tune.add_argument("--seed", type=int, default=1)
    remove = jobs.add_parser("terms", help="try the bots without each weight")
    for job in [tune, remove]:
        job.add_argument("names", nargs="*", help="which weights; otherwise all that it can judge")
    measure = jobs.add_parser("ladder", help="measure each difficulty")
    measure.add_argument("level", nargs="?", default="maze")
    for job in [remove, measure]:
        job.add_argument("--rounds", type=int, default=400)
    given = parser.parse_args()
    if unknown := set(getattr(given, "names", [])) - set(weights.read()):
        parser.error(f"{weights.FILE} has no weight named {', '.join(sorted(unknown))}")
    return given


def show(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)


def main() -> None:
    given, current = arguments(), weights.read()
    if given.job == "ladder":
        show(ladder.table(given.level, given.rounds))
    elif given.job == "terms":
        show(terms.table(given.names or list(current), given.rounds))
    else:
        chosen = {name: current[name] for name in given.names or terms.decided_by_duels(list(current))}
        # Saved at each step, so that it can be stopped at any time.
        for tuned in spsa.tune(chosen, given.difficulty, given.steps, given.seed):
            weights.FILE.write_text(weights.text_with(tuned))


main()
