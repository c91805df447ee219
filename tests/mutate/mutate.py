"""The mutation run: see docs/development.md. `make mutate` gives the arguments."""

import argparse
import json
import os
import shlex
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants import Mutant, mutants_of
from suite import BrokenSuite, Suite, Test

HERE = Path(__file__).parent
CORE = "srcs/core/"
SCOPES = (CORE, "srcs/verify/rules/", "srcs/verify/proof/")

# For each mutant's key, what Suite.killer said.
Results = dict[str, str | None]


def entries(name: str) -> list[str]:
    lines = (HERE / name).read_text().splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


def equivalents() -> set[str]:
    """One or more keys, and then their reason on indented lines."""
    lines = entries("equivalent.txt")
    if lines and not lines[-1].startswith(" "):
        sys.exit(f"ERROR: equivalent.txt gives no reason for {lines[-1]}")
    return {line for line in lines if not line.startswith(" ")}


def slow_tests() -> dict[str, list[str]]:
    """For each, parts of the paths of the sources that it is tried on."""
    return {name: parts for name, *parts in map(str.split, entries("slow_tests.txt"))}


class Hunt:
    """Tries the likeliest killers first, and otherwise the quickest tests."""

    def __init__(self, suite: Suite, tests: list[Test], earlier: Results) -> None:
        self.suite = suite
        self.tests = tests
        self.earlier = earlier
        self.slow = slow_tests()
        self.kills: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def tests_for(self, mutant: Mutant) -> list[Test]:
        def rank(test: Test) -> tuple[bool, float]:
            odds = 1 + 3 * self.kills[mutant.path][test.name]
            is_known = self.earlier.get(mutant.key) == test.name
            return not is_known, test.milliseconds / odds

        def reaches(test: Test) -> bool:
            if not any(part in mutant.path for part in self.slow.get(test.name, [""])):
                return False
            executed = test.lines.get(mutant.path, [])
            return any(line in executed for line in mutant.statement_lines)

        return sorted(filter(reaches, self.tests), key=rank)

    def killer(self, mutant: Mutant) -> str | None:
        killer = self.suite.killer(mutant.path, mutant.source, self.tests_for(mutant))
        if killer:
            self.kills[mutant.path][killer] += 1
        return killer


def report(mutants: list[Mutant], results: Results, only: str) -> bool:
    """Prints the figures, and says whether they are good enough."""
    listed = {key for key in equivalents() if only in key.split()[0]}
    survivors = {mutant.key for mutant in mutants if results[mutant.key] == ""}
    for mutant in mutants:
        if mutant.key in survivors - listed:
            print(f"{mutant.path}:{mutant.line}: {mutant.function}: {mutant.change}")
    for key in sorted(listed - survivors):
        print(f"stale in equivalent.txt: {key}")
    passes = listed <= survivors
    for scope in SCOPES:
        keys = {mutant.key for mutant in mutants if mutant.path.startswith(scope)}
        killed = sum(bool(results[key]) for key in keys)
        alive = keys & survivors
        total = killed + len(alive)
        if total == 0:
            continue
        is_met = 10 * killed >= 9 * total if scope == CORE else alive <= listed
        passes &= is_met
        print(
            f"{'OK' if is_met else 'KO'} {scope}: {killed} of {total} killed "
            f"({killed / total:.1%}), {len(alive & listed)} equivalent, "
            f"{len(alive - listed)} other survivors; {len(keys) - total} do not compile"
        )
    return passes


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="make's folder")
    parser.add_argument("--compiler", type=shlex.split, required=True)
    parser.add_argument("--gcov", default="gcov")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--only", default="", help="part of the sources' paths")
    parser.add_argument("--survivors", action="store_true", help="keep earlier kills")
    parser.add_argument("objects", nargs="+", help="all that the suite links")
    return parser.parse_args()


def main() -> bool:
    arguments = parse_arguments()
    began = time.monotonic()
    work = arguments.build.resolve() / "mutants"
    objects, others = {}, []
    for name in arguments.objects:
        inside = name.removeprefix(f"{arguments.build}/")
        path = "srcs" / Path(inside).with_suffix(".cpp")
        if str(path).startswith(SCOPES):
            objects[str(path)] = work / ("-".join(path.parts) + ".o")
        else:
            others.append(name)
    paths = [path for path in sorted(objects) if arguments.only in path]
    mutants = [mutant for path in paths for mutant in mutants_of(path)]
    if not mutants:
        sys.exit(f"ERROR: nothing to mutate has {arguments.only!r} in its path")
    kept = work / "results.json"
    results: Results = json.loads(kept.read_text()) if kept.exists() else {}
    due = [m for m in mutants if not (arguments.survivors and results.get(m.key))]
    suite = Suite(arguments.compiler, arguments.gcov, work, objects)
    pool = ThreadPoolExecutor(arguments.jobs)
    try:
        suite.prepare(others, pool)
        left_out = {name for name, parts in slow_tests().items() if not parts}
        tests = suite.profile(left_out, pool)
        print(f"{len(tests)} tests pass; trying {len(due)} mutants", file=sys.stderr)
        killers = pool.map(Hunt(suite, tests, dict(results)).killer, due)
        for done, (mutant, killer) in enumerate(zip(due, killers, strict=True), 1):
            results[mutant.key] = killer
            if done % 100 == 0:
                print(f"{done} of {len(due)}", file=sys.stderr)
    except BrokenSuite as failure:
        sys.exit(f"ERROR: {failure}")
    finally:
        pool.shutdown(cancel_futures=True)
        kept.write_text(json.dumps(results, indent=0))
    passes = report(mutants, results, arguments.only)
    print(f"{len(due)} mutants tried in {(time.monotonic() - began) / 60:.1f} minutes")
    return passes


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
