"""`nineball simulate` and `nineball lab`."""

import json
import secrets
import sys
import time

import click

from nineball.cli.options import (
    breaks_option,
    json_option,
    language_option,
    offering,
    race_option,
    rules_option,
)
from nineball.language import N_, Language
from nineball.players import LEVELS, check_level
from nineball.rules import FULL_RACE, BreakOrder, HouseRule, Race, Rules, Settings

_INTERRUPTED = 130
_MOST_ROUNDS = 10**15  # years of play, and still a count that JSON's readers keep exactly


@click.command(help=N_("Play millions of rounds between two computer levels."))
@click.option(
    "--rounds",
    type=click.IntRange(1, _MOST_ROUNDS),
    default=1_000_000,
    metavar="N",
    help=N_("How many rounds to play; a million by default."),
)
@click.option(
    "--players",
    "levels",
    nargs=2,
    default=("perfect", "perfect"),
    metavar="LEVEL LEVEL",
    shell_complete=offering(LEVELS),
    help=N_("Two of perfect (the default), potter and random. The first breaks first."),
)
@rules_option
@click.option("--seed", metavar="S", help=N_("Any text; the same seed gives the same result."))
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help=N_("The most cores to use; by default, all that the run is long enough for."),
)
@json_option
@language_option
def simulate(
    rounds: int,
    levels: tuple[str, str],
    rules: Rules,
    seed: str | None,
    jobs: int | None,
    as_json: bool,
    language: Language,
) -> None:
    from nineball import simulation
    from nineball.terminal.analysis.layout import progress_bar, show
    from nineball.terminal.analysis.simulation import simulation_page

    _ = language
    levels = check_level(levels[0]), check_level(levels[1])
    seed = secrets.token_hex(4) if seed is None else seed
    tally, started = simulation.Tally(), time.perf_counter()
    try:
        with progress_bar(rounds) as report:

            def keep(so_far: simulation.Tally) -> None:
                nonlocal tally
                tally = so_far
                report(so_far.rounds)

            simulation.simulate(rounds, levels, rules, seed=seed, jobs=jobs, progress=keep)
    except KeyboardInterrupt:
        print(_("Stopped early. Only finished rounds are counted."), file=sys.stderr)
    seconds = time.perf_counter() - started
    if tally.rounds and as_json:
        view = simulation.simulation_view(tally, levels, rules)
        print(json.dumps({**view, "seed": seed, "seconds": seconds}))
    elif tally.rounds:
        show(simulation_page(tally, levels, rules, seconds, _))
    if tally.rounds < rounds:
        sys.exit(_INTERRUPTED)


@click.command(
    help=N_("Compare house rules side by side."),
    epilog=N_(
        "Each RULES is a set to compare, such as standard or scratch,two-nines. With none, each "
        "house rule stands beside the standard rules. --rule adds a rule to every set."
    ),
)
@click.argument("sets", metavar="[RULES]...", nargs=-1, shell_complete=offering(HouseRule))
@click.option("--all", "everything", is_flag=True, help=N_("Compare all 32 combinations."))
@rules_option
@race_option
@breaks_option
@json_option
@language_option
def lab(
    sets: tuple[str, ...],
    everything: bool,
    rules: Rules,
    race: Race | None,
    breaks: BreakOrder | None,
    as_json: bool,
    language: Language,
) -> None:
    from nineball.simulation import lab_view, profile
    from nineball.terminal.analysis.layout import progress_bar, show
    from nineball.terminal.analysis.simulation import lab_page

    chosen = [*map(Rules.parse, sets), *(Rules.combinations() if everything else ())]
    chosen = chosen or [Rules(), *map(Rules, HouseRule)]
    compared = dict.fromkeys(Rules(each.house | rules.house) for each in chosen)
    settings = Settings(race or FULL_RACE, breaks=breaks or BreakOrder.ALTERNATE)
    profiles = []
    with progress_bar(len(compared)) as report:
        for each in compared:
            profiles.append(profile(Settings(settings.race, each, breaks=settings.breaks)))
            report(len(profiles))
    if as_json:
        print(json.dumps(lab_view(profiles, settings)))
    else:
        show(lab_page(profiles, settings, language))
