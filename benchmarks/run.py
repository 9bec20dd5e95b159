"""Times derive against its baselines, all in one run: python benchmarks/run.py [GROUP ...]

It needs pdflatex for the baseline of `make`, and an otherwise idle machine. docs/speed.md has the method.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import problems

import derive
from derive.problem import bank
from derive.problem.document import read_document
from derive.render.worked import solution_document
from derive.render.writers import write
from derive.variants import draw, is_random

DERIVE = [sys.executable, "-m", "derive"]
R_EXAMS_STUDENT = 1.44  # seconds for four exercises, on two cores of the same kind
R_EXAMS_MOODLE = 12.9  # for 100 variants
FOUR = (
    "title: Four exercises\nexercises: [two-class-samples, two-class-samples, two-class-samples, two-class-samples]\n"
)


def row(work, seconds, ratio=""):
    print(
        f"| {work} | {seconds * 1000:.1f} ms | {ratio} |"
        if seconds < 0.2
        else f"| {work} | {seconds:.2f} s | {ratio} |"
    )
    sys.stdout.flush()


def run(*command, statuses=(0,)):
    """Wall seconds, and the peak megabytes of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    errors = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in statuses:
        sys.exit(f"{command} failed: {errors.decode()}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def median(*command, times=5, **options):
    return statistics.median(run(*command, **options)[0] for _ in range(times))


def make(students, *options, homework="four.yaml"):
    Path("four.yaml").write_text(FOUR)
    folder = tempfile.mkdtemp(dir=".")
    seed = Path(folder).name  # a new one each time, so that no figure rests on lucky draws
    return *run(*DERIVE, "make", homework, "--students", str(students), "--seed", seed, "-o", folder, *options), Path(
        folder
    )


def class_sets():
    small = statistics.median(make(20)[0] for _ in range(3))
    seconds, memory, folder = make(200)
    sample = [path for part in ("sheets", "solutions") for path in sorted((folder / part).glob("*.tex"))[:8]]
    baseline = sum(run("pdflatex", "-interaction=batchmode", "-no-shell-escape", path)[0] for path in sample) / 8
    row("baseline: serial pdflatex on one student's two files", baseline)
    for students, taken, more in ((20, small, ""), (200, seconds, f", {memory:.0f} MB")):
        ratios = f"{students * R_EXAMS_STUDENT / taken:.1f}× R/exams, {students * baseline / taken:.1f}× baseline"
        row(f"`make`, {students} students × 4 exercises", taken, ratios + more)
    large, memory, _ = make(2000)
    row("`make`, 2,000 students", large, f"{large / seconds:.1f}× the time of 200, {memory:.0f} MB")


def start_up():
    sympy = median(sys.executable, "-c", "import sympy")
    row("baseline: `import sympy`", sympy)
    commands = ["--help", "list", "solve hippocampus", "solve hippocampus --json"]
    commands += [f"solve hippocampus -o page.{suffix}" for suffix in ("tex", "pdf", "html", "md")]
    for command in [*commands, "preview two-class-samples"]:
        seconds = median(*DERIVE, *command.split())
        row(f"`derive {command}`", seconds, f"{seconds / sympy:.2f}× baseline")


def variant_seconds(path, count):
    document = read_document(path)

    def one(seed):
        start = time.process_time()
        write(solution_document(draw(document, f"{seed} {os.getpid()}").solution, "en"), "tex")
        return time.process_time() - start

    return statistics.mean([one(seed) for seed in range(count + 3)][3:]) if is_random(document) else 0


def variants():
    usual = variant_seconds(bank.locate("two-class-samples"), 200)
    row("a `two-class-samples` variant: drawn, derived, cross-checked, printed (CPU)", usual)
    timed = sorted(((variant_seconds(path, 20), name) for name, path in bank.exercises().items()), reverse=True)
    for seconds, name in timed[:3]:
        row(f"a `{name}` variant, among the three slowest", seconds, f"{seconds / usual:.1f}× that")


def formats():
    single = {"homework": "two-class-samples"}
    seconds = make(100, "--format", "moodle", **single)[0] - make(1, "--format", "moodle", **single)[0]
    row("100 Moodle variants with figures, after start-up", seconds, f"{R_EXAMS_MOODLE / seconds:.1f}× R/exams")
    usual = make(20)[0]
    options = [f"--format {name}" for name in ("tex", "html", "md")] + [f"--lang {name}" for name in ("cs", "ru", "zh")]
    for option in [*options, *(f"--engine {name}" for name in ("pdflatex", "xelatex", "lualatex"))]:
        seconds = make(20, *option.split())[0]
        row(f"`make`, 20 students × 4, `{option}`", seconds, f"{seconds / usual:.1f}× the default")


def single_problems():
    for name, problem in problems.single(Path.cwd()).items():
        Path("problem.json").write_text(json.dumps(problem))
        row(f"`solve`, {name}", run(*DERIVE, "solve", "problem.json")[0])


def marking():
    seconds = []
    for seed in range(21):
        problem = problems.for_marking(seed)
        work = problems.student_work(derive.solve(problem).as_json()["parts"], slip=seed)
        start = time.process_time()
        derive.check(problem, "\n".join(work.splitlines()[:21])).as_json()
        seconds.append(time.process_time() - start)
    row("`derive.check` on 20 lines with a slip, solving included (CPU)", statistics.median(seconds[1:]))
    folder = make(200, "--format", "tex")[2]
    Path("in").mkdir()
    for slip, student in enumerate(json.loads((folder / "key.json").read_text())["students"]):
        exercises = enumerate(student["exercises"], 1)
        work = "\n".join(problems.student_work(each["parts"], slip + number, number) for number, each in exercises)
        Path("in", f"{student['id']}.txt").write_text(work)
    row("`grade`, 200 submissions × 4 exercises, with feedback", run(*DERIVE, "grade", folder, "in", "-o", "marks")[0])


GROUPS = {each.__name__: each for each in (start_up, variants, class_sets, formats, single_problems, marking)}

if __name__ == "__main__":
    print("| Work | Time | Ratio |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for group in sys.argv[1:] or GROUPS:
            GROUPS[group]()
