"""Solves, cross-checks and prints random problems, and lists any that crash, hang or disagree.

python benchmarks/robustness.py [FIRST_SEED] [COUNT] [--refusals]
"""

import json
import math
import re
import signal
import sys
import time
import traceback
from collections import Counter

import random_problems
import sympy

import derive

SECONDS = 12  # of CPU, after which a problem counts as hanging
SLOW = 1.5


class Hang(BaseException):
    pass


def hang(*_):
    raise Hang


def assert_exact_matches(name, entry):
    """SymPy's own decimals of the JSON's closed form."""
    if entry["exact"] and isinstance(entry["value"], float) and abs(entry["value"]) > 1e-100:
        theirs = float(sympy.sympify(entry["exact"]).evalf(30, maxn=1000))
        assert math.isclose(theirs, entry["value"], rel_tol=1e-9), f"{name} is {theirs} to SymPy"


def outcome(problem):
    """The kind of outcome, and its details."""
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    start = time.process_time()
    try:
        solved = derive.solve(problem)
        values = solved.as_json()["parts"][0]["values"]
        solved.latex()
        seconds = time.process_time() - start
        for name, entry in values.items():
            assert_exact_matches(name, entry)
    except derive.CrossCheckError as error:
        return "disagreement", " ".join(str(error).splitlines()[1:-1])
    except derive.InputError as error:
        return "refused", error.cause
    except (Exception, Hang) as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if "derive" in f.filename.split("/")[-4:-1]]
        where = " < ".join(f"{f.filename.rpartition('derive/')[2]}:{f.lineno}" for f in frames[:-4:-1])
        return "hang" if isinstance(error, Hang) else "crash", f"{error!r:.120} at {where}"
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return ("slow", f"{seconds:.1f} s") if seconds > SLOW else ("solved", "")


def main(first=0, count=10_000):
    signal.signal(signal.SIGVTALRM, hang)
    outcomes, refusals = Counter(), Counter()
    for seed in range(first, first + count):
        problem = random_problems.problem(seed)
        kind, details = outcome(problem)
        outcomes[kind] += 1
        if kind == "refused":
            refusals[re.sub(r"'\w+'|\(\w+\)|\d+", "_", details)] += 1
        elif kind != "solved":
            print(f"{seed} {kind}: {details}\n    {json.dumps(problem)}", flush=True)
    for cause, times in refusals.most_common() if "--refusals" in sys.argv else ():
        print(times, cause)
    print(dict(outcomes))
    return any(kind in outcomes for kind in ("disagreement", "hang", "crash"))


if __name__ == "__main__":
    sys.exit(main(*(int(argument) for argument in sys.argv[1:] if argument.isdigit())))
