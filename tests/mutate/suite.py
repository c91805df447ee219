"""Builds the suite with one source replaced, and runs the tests that reach it."""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from pathlib import Path

# A trap needs no runtime library, and each mutant's process starts sooner.
SANITIZERS = ["-fsanitize=address,undefined", "-fsanitize-undefined-trap-on-error"]
ASAN_OPTIONS = (
    "detect_leaks=0:symbolize=0:malloc_context_size=0:quarantine_size_mb=1:"
    "hard_rss_limit_mb=2048:max_allocation_size_mb=2048:allocator_may_return_null=1"
)
UNMUTATED_LIMIT_MS = 120_000
# gcov stamps each object with the time, unless it is given a seed.
SAME_STAMP = "-frandom-seed=1"


class BrokenSuite(Exception):
    """The sources fail with no mutation, so no kill would mean anything."""


@dataclass
class Test:
    name: str
    milliseconds: float  # of CPU time, with no mutation
    lines: dict[str, list[int]]  # those that it executes, for each source

    @property
    def limit(self) -> int:
        """The time was taken with every source as slow as a mutated one is."""
        return round(3 * self.milliseconds) + 300


def run_tests(
    program: Path, limits: Iterable[tuple[str, int]], **environment: str
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [program, "--until-a-failure"],
        input="".join(f"{name} {limit}\n" for name, limit in limits),
        env={**os.environ, "ASAN_OPTIONS": ASAN_OPTIONS, **environment},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )


def last_told(word: str, output: str) -> str:
    told = [line for line in output.splitlines() if line.startswith(word + " ")]
    if not told:
        raise BrokenSuite(f"the suite prints no {word} line:\n{output}")
    return told[-1].split()[1]


class Suite:
    """`objects` has the object of each source that may be mutated."""

    def __init__(
        self, compiler: list[str], gcov: str, work: Path, objects: dict[str, Path]
    ) -> None:
        self.compiler = compiler
        self.gcov = gcov
        self.work = work
        self.objects = objects
        self.rest = work / "rest.o"
        self.libraries: list[str] = []
        self.linker = ["-fuse-ld=lld"] if shutil.which("ld.lld") else []

    def compile(self, source: Path, path: str, output: Path, *flags: str) -> bool:
        """Compiles `source` as if it stood at `path`."""
        beside = ["-iquote", str(Path(path).parent)]
        command = [*self.compiler, *SANITIZERS, *beside, *flags, "-w", "-c", source]
        done = subprocess.run([*command, "-o", output], capture_output=True, check=False)
        return done.returncode == 0

    def link(self, objects: Iterable[Path], program: Path, *flags: str) -> None:
        command = [*self.compiler, *SANITIZERS, *self.linker, *flags, "-s", self.rest]
        subprocess.run([*command, *objects, *self.libraries, "-o", program], check=True)

    def prepare(self, others: list[str], pool: Executor) -> None:
        """Links all that is never mutated into one object, and compiles the rest."""

        def build(path: str) -> None:
            plain, counting = self.objects[path], self.counting(path)
            counting.parent.mkdir(parents=True, exist_ok=True)
            if not (
                self.compile(Path(path), path, plain, "-O1")
                and self.compile(Path(path), path, counting, "--coverage", SAME_STAMP)
            ):
                raise BrokenSuite(f"{path} does not compile")

        list(pool.map(build, self.objects))
        self.libraries = [name for name in others if name.endswith(".a")]
        loose = [name for name in others if name not in self.libraries]
        command = [self.compiler[0], "-r", "-nostdlib", *loose, "-o", str(self.rest)]
        subprocess.run(command, check=True)

    def counting(self, path: str) -> Path:
        return self.work / "counting" / (path.replace("/", "-") + ".o")

    def profile(self, left_out: set[str], pool: Executor) -> list[Test]:
        """Runs each test with no mutation. An unchanged program is not run again."""
        program, kept = self.work / "unmutated", self.work / "profile.json"
        self.link(map(self.counting, self.objects), program, "--coverage")
        names = subprocess.check_output([program, "--list"], text=True).split()
        for name in sorted(left_out - set(names)):
            print(f"stale in slow_tests.txt: {name}")
        names = [name for name in names if name not in left_out]
        digest = hashlib.sha256(program.read_bytes() + " ".join(names).encode())
        for path in sorted(Path("maps").rglob("*")):
            digest.update(path.read_bytes() if path.is_file() else b"")
        known = json.loads(kept.read_text()) if kept.exists() else {}
        if digest.hexdigest() in known:
            return [Test(**test) for test in known[digest.hexdigest()]]
        tests = list(pool.map(lambda name: self.profile_one(program, name), names))
        kept.write_text(json.dumps({digest.hexdigest(): [*map(asdict, tests)]}))
        return tests

    def profile_one(self, program: Path, name: str) -> Test:
        with tempfile.TemporaryDirectory(dir=self.work) as folder:
            limits = [(name, UNMUTATED_LIMIT_MS)]
            done = run_tests(program, limits, GCOV_PREFIX=folder, GCOV_PREFIX_STRIP="999")
            if done.returncode != 0:
                raise BrokenSuite(f"{name} fails:\n{done.stdout}{done.stderr}")
            counts = sorted(Path(folder).glob("*.gcda"))
            for notes in (count.with_suffix(".gcno") for count in counts):
                notes.symlink_to(self.work / "counting" / notes.name)
            reports = subprocess.check_output([self.gcov, "-j", "-t", *counts], text=True)
        lines = {
            file["file"]: [line["line_number"] for line in file["lines"] if line["count"]]
            for report in reports.splitlines()
            for file in json.loads(report)["files"]
        }
        return Test(name, float(last_told("TOOK", done.stdout)), lines)

    def killer(self, path: str, source: str, tests: list[Test]) -> str | None:
        """The first test that fails, crashes or passes a limit; "" where none does.

        None where the source does not compile.
        """
        with tempfile.TemporaryDirectory(dir=self.work) as folder:
            copy, mutated = Path(folder, "mutant.cpp"), Path(folder, "mutant.o")
            copy.write_text(source)
            if not self.compile(copy, path, mutated):
                return None
            program = Path(folder, "suite")
            self.link({**self.objects, path: mutated}.values(), program)
            done = run_tests(program, ((test.name, test.limit) for test in tests))
        return last_told("RUN", done.stdout) if done.returncode != 0 else ""
