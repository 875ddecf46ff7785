"""gridwave-cli check, on worked cases and on generated students' programs."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from random import Random

import tap
from program import CLI, SANITIZED
from students import DIAGONAL, MISTAKES, STRAIGHT, Student

CASES = Path(__file__).resolve().parents[1] / "cases"
SCALE = int(os.environ.get("GRIDWAVE_TEST_SCALE", "1")) / (4 if SANITIZED else 1)
FIELD = "S..\n.#.\n..E\n"


def run(rows, cells, *flags):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(rows)
        file.flush()
        return subprocess.run([CLI, "check", file.name, "-", *flags], input=cells,
                              capture_output=True, encoding="utf-8")


def check(rows, cells, *flags):
    result = run(rows, cells, "--json", *flags)
    assert result.returncode != 2, (result.stderr, cells)
    answer = json.loads(result.stdout)
    assert result.returncode == (answer["verdict"] != "right")
    return answer


def expect(rows, cells, flags, **wanted):
    answer = check(rows, cells, *flags)
    assert {key: answer[key] for key in wanted} == wanted, (cells, answer)


def the_worked_cases_agree():
    for line in (CASES / "checking.jsonl").read_text().splitlines():
        case = json.loads(line)
        answer = check("\n".join(case["rows"]), str(case["cells"]),
                       *(f"--{key}={value}" for key, value in case["options"].items()))
        assert answer["verdict"] == case["verdict"], case
        assert answer["first_wrong_step"] == case["first_wrong_step"], case
        assert case["mistake"] in (answer["mistakes"] or [None]), case


def a_cause_names_its_own_coordinates():
    """As x-y the list moves right. As row-column it moves down, and could do no more."""
    text = run("S..\n..E\n", "(0,0) (1,0)").stdout
    assert "This assumes coordinates=x-y." in text, text
    assert "It never moves right. This assumes coordinates=row-column." in text, text


def no_correct_program_is_accused():
    for seed in range(int(600 * SCALE)):
        student = Student(Random(seed))
        answer = check(student.map_file(), student.write(student.printed))
        assert (answer["verdict"], answer["mistakes"]) == ("right", []), (seed, answer)


def a_rounded_root_is_not_accused():
    """Only on a larger map, and beside the Euclidean h, does each rounding give its own order."""
    for seed in range(int(120 * SCALE)):
        student = Student(Random(seed), largest=50, algorithm="astar", diagonals="always",
                          corners="always", directions=STRAIGHT + DIAGONAL, heuristic="euclidean",
                          tests_offers=False)
        assert check(student.map_file(), str(student.printed))["verdict"] == "right", seed


def reopening_under_a_chosen_overestimate_is_not_accused():
    for seed in range(int(120 * SCALE)):
        student = Student(Random(seed), "manhattan-with-diagonals", 25, has_closed_set=False)
        answer = check(student.map_file(), str(student.printed), "--heuristic=manhattan")
        assert answer["verdict"] == "right", seed


def no_correct_path_is_accused():
    for seed in range(int(200 * SCALE)):
        student = Student(Random(seed))
        if path := student.path():
            answer = check(student.map_file(), student.write(path), "--path")
            assert answer["verdict"] == "right", (seed, answer)


def each_planted_mistake_is_named():
    """A mistake need not show on a given map, so maps are tried until it has shown enough."""
    wanted = int(20 * SCALE)
    for mistake in MISTAKES:
        shown = 0
        for seed in range(20 * wanted):
            student = Student(Random(f"{mistake} {seed}"), mistake)
            answer = check(student.map_file(), student.write(student.printed))
            assert answer["verdict"] == "right" or mistake in answer["mistakes"], (mistake, seed)
            shown += answer["verdict"] != "right"
            if shown == wanted:
                break
        assert shown == wanted, mistake


def each_cause_is_told():
    for cells, cause, cell in [("0,0 -1,0", "off-map", [-1, 0]), ("0,0 1,1", "wall", [1, 1]),
                               ("0,0 2,0", "not-reached", [2, 0])]:
        expect(FIELD, cells, [], verdict="wrong", first_wrong_step=2, cause=cause, cell=cell,
               allowed=[[1, 0], [0, 1]], mistakes=[])
    expect(FIELD, "0,0 1,0 0,0 2,0", [], first_wrong_step=4, cause="not-first", allowed=[[0, 1]],
           repeats=1)
    expect(FIELD, "1,0 2,0", [], first_wrong_step=1, cause="not-reached", allowed=[[0, 0]])
    expect(FIELD, "0,0 1,0", [], verdict="unfinished", first_wrong_step=None, cell=None)
    expect("S#E\n", "0,0", [], verdict="right")
    expect("S#E\n", "0,0 2,0", [], cause="not-reached", allowed=[])
    expect("SE.\n", "0,0 1,0 9,9", [], verdict="right")


def a_chosen_rule_binds_and_a_course_does_not():
    rows, cells = ".S.\n...\n.E.\n", "1,0 0,0 2,0 1,1 0,1 2,1 1,2"
    expect(rows, cells, [], verdict="right", follows={
        "order": "left,right,down,up", "coordinates": "x-y", "end-test": "visit"})
    expect(rows, cells, ["--course=cs50"], verdict="right")
    expect(rows, cells, ["--order=right,left,down,up"], first_wrong_step=2, cause="other-tie")
    expect(rows, cells, ["--coordinates=row-column"], first_wrong_step=1)
    expect(rows, cells, ["--algorithm=dijkstra", "--ties=row-column"], verdict="right")
    expect(rows, cells, ["--algorithm=dijkstra", "--ties=column-row"], first_wrong_step=3)
    expect(rows, "1,0 1,1", [], verdict="right")
    expect(rows, "1,0 1,1", ["--end-test=visit"], verdict="unfinished")


def other_lines_are_set_aside():
    rows = "S..\n..E\n"
    expect(rows, "Start: (0, 0)\nGoal: (1, 2)\nat (0, 0)\nat (1, 0)\nat (0, 1)\nat (1, 1)\n", [],
           verdict="right")
    expect(rows, "pop (0,0)\npush (0,1)\npush (1,0)\npop (1,0)\npush (1,1)\npop (1,1)\n",
           ["--algorithm=dfs"], verdict="right")
    expect(rows, "push (0,0)\npop (0,0)\npush (1,0)\npush (0,1)\npop (0,1)\npush (1,1)\n"
           "push (0,2)\npop (0,2)\npush (1,2)\npop (1,2)\n", [], mistakes=["stack-for-queue"])
    expect(rows, "Start: (0, 0)\nGoal: (1, 2)\nat (0, 0) first\nat (1, 0) by down\n"
           "at (0, 1) by right\nat (1, 1) by right\n", [], verdict="right", repeats=0)
    expect(rows, "visit (0,0) added 2\nvisit (1,0) added 1\nvisit (0,1) added 1\n"
           "visit (1,1) dead end\nvisit (0,2) dead end\nvisit (1,2) done\n", [], verdict="right")
    expect(rows, "at (0,0) added 2\nat (1,0) added 1\nat (0,1) added 1\n"
           "at (1,1) dead end\nat (0,2) dead end\nat (1,2) done\n", [], verdict="right")
    both = "(0,0)\n(1,0)\n(0,1)\n(1,1)\nPath:\n(1,2)\n(1,1)\n(1,0)\n(0,0)\n"
    expect(rows, both, [], verdict="right", repeats=0)
    expect(rows, both, ["--path"], verdict="right", cost=3)
    # The path below would be a correct depth-first search by itself.
    expect(rows, "at (0,0)\nat (0,1)\nat (1,0)\nat (0,2)\nat (1,1)\n(0,0) (0,1) (0,2) (1,2)\n",
           ["--algorithm=dfs"], verdict="wrong")


def our_own_trace_is_right():
    rows = "..#..\n.S#.E\n..3..\n"
    for flags in ["--course=berkeley"], ["--algorithm=astar", "--coordinates=a1"]:
        trace = subprocess.run([CLI, "trace", "-", "--frontier", *flags], input=rows,
                               capture_output=True, encoding="utf-8").stdout
        expect(rows, trace, flags, verdict="right")


def paths_are_checked():
    rows, flags = "S9E\n...\n", ["--path", "--algorithm=astar"]
    expect(rows, "0,0 0,1 1,1 2,1 2,0", flags, verdict="right", cost=4, least_cost=4)
    expect(rows, "2,0 2,1 1,1 0,1 0,0", flags, verdict="right")
    expect(rows, "0,0 1,0 2,0", flags, cause="not-least", cost=10, least_cost=4,
           first_wrong_step=2, allowed=[[0, 1]], mistakes=["ignores-terrain"])
    expect(rows, "0,0 1,0 2,0", ["--path"], verdict="right")
    expect(rows, "0,0 0,1 1,1 2,1 2,0", ["--path"], cause="not-least", cost=4, least_cost=2)
    expect(rows, "0,0 0,1 1,1 1,0 2,0", ["--path", "--algorithm=dfs"], verdict="right", cost=None)
    expect(rows, "0,0 1,1 2,0", flags, cause="not-a-move", first_wrong_step=2)
    expect(rows, "0,0 0,1 1,1", flags, verdict="unfinished", allowed=[[2, 1], [1, 0]])
    expect("S.#E\n", "0,0", flags, verdict="unfinished", allowed=[])
    expect("S#\n.E\n", "0,0 1,1", ["--path", "--algorithm=jps"], mistakes=["cuts-corners"])


def bad_input_has_status_2():
    for cells, flags, words in [
        ("(0, 0)\nfrom (0, 0) to (0, 1)\n", [], "standard input: Line 2: “from (0, 0) to"),
        ("hello\n", [], "such as (3, 4)"),
        ("0,0", ["--bidirectional"], "Turn bidirectional off"),
        ("0,0", ["--algorithm=jps"], "Choose another algorithm"),
        ("0,0", ["third"], "Name two files"),
        ("0,0\n" * 1000001, [], "a million cells"),
    ]:
        result = run(FIELD, cells, *flags)
        assert (result.returncode, result.stdout) == (2, "") and words in result.stderr, result


tap.run(
    the_worked_cases_agree,
    a_cause_names_its_own_coordinates,
    no_correct_program_is_accused,
    a_rounded_root_is_not_accused,
    reopening_under_a_chosen_overestimate_is_not_accused,
    no_correct_path_is_accused,
    each_planted_mistake_is_named,
    each_cause_is_told,
    a_chosen_rule_binds_and_a_course_does_not,
    other_lines_are_set_aside,
    our_own_trace_is_right,
    paths_are_checked,
    bad_input_has_status_2,
)
