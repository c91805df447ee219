"""Lists the small changes that can be made to a product source."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(
    r"""(?P<skipped>/\*.*?\*/|//[^\n]*|^\#(?:\\\n|[^\n])*)
    |"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'
    |\w+|->|\+\+|--|&&|\|\||<<=?|>>=?|[-+*/%&|^<>=!]=|\S""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
FLIPPED = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
SHIFTED = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
ASSIGNMENTS = {sign + "=" for sign in ("", "<<", ">>", *"+-*/%&|^")}
BELOW_OR = ASSIGNMENTS | {",", ";", "?", ":", "return"}
DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}

# The first and the last token to replace, and their replacement.
Edit = tuple[int, int, str]


@dataclass(frozen=True)
class Mutant:
    path: str
    function: str
    line: int
    statement_lines: range
    change: str  # the source lines, with [[old => new]] in place
    source: str

    @property
    def key(self) -> str:
        """Names the mutant for as long as its own text stays the same."""
        return f"{self.path} {self.function}: {self.change}"


def far_end(words: list[str], at: int, step: int, stops: set[str]) -> int:
    """The last token before a stop or an unmatched bracket, going from `at`."""
    depth = 0
    while depth > 0 or words[at + step] not in stops:
        depth += step * DEPTH.get(words[at + step], 0)
        if depth < 0:
            break
        at += step
    return at


def edits_at(words: list[str], at: int) -> Iterator[Edit]:
    word = words[at]
    for table in FLIPPED, SHIFTED:
        if word in table:
            yield at, at, table[word]
    if word in ("+", "-") and words[at + 1] == "1":
        yield at, at + 1, f"{word} 0"
        yield at, at + 1, "- 1" if word == "+" else "+ 1"
    if word in ("&&", "||"):
        stops = BELOW_OR | {"||", word}
        neutral = "true" if word == "&&" else "false"
        yield far_end(words, at, -1, stops), at - 1, neutral
        yield at + 1, far_end(words, at, 1, stops), neutral
    if word == "if":
        for constant in "true", "false":
            yield at + 2, far_end(words, at + 1, 1, set()), constant


def function_at(text: str, offset: int) -> str:
    """The Norm begins a definition in column 0, with a tab before its name."""
    names = re.findall(r"^\w[^\n(]*\t\**(\w+)\(", text[:offset], re.MULTILINE)
    return names[-1] if names else "-"


def mutants_of(path: str) -> list[Mutant]:
    text = Path(path).read_text()
    tokens = [token for token in TOKEN.finditer(text) if not token["skipped"]]
    words = [token[0] for token in tokens]
    lines = [text.count("\n", 0, token.start()) + 1 for token in tokens]
    edits = {edit for at in range(len(words)) for edit in edits_at(words, at)}
    seen: Counter[tuple[str, str]] = Counter()
    mutants = []
    for first, last, new in sorted(edits):
        begin, end = tokens[first].start(), tokens[last].end()
        before, old, after = text[:begin], text[begin:end], text[end:]
        shown = before.rpartition("\n")[2], after.partition("\n")[0]
        change = " ".join(f"{shown[0]}[[{old} => {new}]]{shown[1]}".split())
        function = function_at(text, begin)
        seen[function, change] += 1
        if seen[function, change] > 1:
            change += f" #{seen[function, change]}"
        head = first
        while head > 0 and words[head] not in ("if", "while", "return"):
            if words[head - 1] in (";", "{", "}"):
                break
            head -= 1
        # gcov may count a statement on any one of its lines.
        tail = next(at for at in range(last, len(words)) if words[at] in (";", "{"))
        statement = range(lines[head], lines[tail] + 1)
        source = before + new + after
        mutants.append(Mutant(path, function, lines[first], statement, change, source))
    return mutants
