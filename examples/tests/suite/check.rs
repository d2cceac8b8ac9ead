use std::io::{self, BufReader, Read};

use grid_tools::problem::Problem;
use grid_tools::verdict::judge;

use crate::{CROSS, Desk, EDIT, LAWN, NO_COVER, PIZZA, TOUR, read};

#[track_caller]
fn judges(problem: &str, input: &str, cases: &[(&str, i32, &str)]) {
    for &(output, status, message) in cases {
        let desk = Desk::with(&[("in", input), ("out", output)]);
        let testlib = desk.run(&format!("check {problem} in out"), "");
        testlib.only_says(status, message);

        let kattis = desk.run(&format!("check --kattis {problem} in answer . --a flag"), output);
        assert_eq!(kattis.status, if status == 0 { 42 } else { 43 });
        assert_eq!(
            std::fs::read_to_string(desk.0.path().join("judgemessage.txt")).unwrap(),
            testlib.stderr
        );
    }
}

#[test]
fn pizza_answers() {
    let idle = |count: usize| format!("{} R 2 push {}", count + 1, "L 1 pull ".repeat(count));
    judges(
        "pizza",
        PIZZA,
        &[
            ("1\nR 2 push\n", 0, "accepted: 1 move\n"),
            ("\u{feff} 1\r\n\r\nR\t2\npush ", 0, "accepted: 1 move\n"),
            (&idle(7), 0, "accepted: 8 moves"),
            (&idle(8), 1, "wrong answer: 9 moves, but at most 8 are allowed"),
            ("-1", 1, "every recipe can be made"),
            ("0", 1, "row 2, column 2 should hold a ball, but is empty"),
            ("1 U 1 push", 1, "row 1, column 1 should be empty, but holds a ball"),
            ("2 R 2 push D 3 pull", 1, "move 2 is on column 3, off a board of 2 rows by 2 columns"),
            ("1 L 3 pull", 1, "move 1 is on row 3,"),
            ("1 L 0 pull", 1, "wrong answer: line 1, column 5: expected a row from 1"),
            (
                "1\nR 2 shove",
                2,
                "presentation error: line 2, column 5: expected one of `push`, `pull`",
            ),
            ("2\nR 2 push\n", 2, "found the end of the text"),
            ("1\nR 2 push\nR 2 push", 2, "line 3, column 1: expected the end of the text"),
        ],
    );
}

#[test]
fn cross_answers() {
    let repeated = |count: usize| format!("{} 2 3 1 {}", count + 1, "2 2 1 ".repeat(count));
    judges(
        "cross",
        CROSS,
        &[
            (&repeated(11), 0, "accepted: 12 crosses"),
            (&repeated(12), 1, "13 crosses, but at most 12 are allowed"),
            ("-1", 1, "the picture can be drawn"),
            ("1 2 2 1", 1, "no cross covers the star at row 1, column 3"),
            (
                "2 2 2 1 2 3 2",
                1,
                "cross 2, with arms of 2 at row 2, column 3, leaves a grid of 3 rows",
            ),
            ("1 2 2 0", 1, "expected an arm from 1"),
            ("", 2, "expected a number of crosses or -1"),
        ],
    );
    judges(
        "cross",
        NO_COVER,
        &[
            ("-1\n", 0, "accepted: -1, as no cross reaches the star at row 1, column 2"),
            ("0", 1, "no cross covers"),
            ("-1 -1", 2, "expected the end"),
        ],
    );
    judges(
        "cross",
        "3 3\n...\n...\n...",
        &[
            ("0", 0, "accepted: 0 crosses"),
            ("-1", 1, "can be drawn"),
            ("1 2 2 1", 1, "a cross covers row 1, column 2, which has no star"),
        ],
    );
}

#[test]
fn tour_answers() {
    judges(
        "tour",
        TOUR,
        &[
            ("DRURRD\n", 0, "accepted: a total of 35"),
            ("DRRURD", 1, "a total of 31, but 35 is possible"),
            ("RDLU", 1, "the route ends at row 1, column 1,"),
            ("RDLUR", 1, "step 4 enters row 1, column 1 a second time"),
            (&"RL".repeat(50), 1, "step 2 enters row 1, column 1 a second time"),
            ("RLL", 1, "step 2 enters row 1, column 1 a second time"),
            ("RU", 1, "step 2 (U) leaves the grid from row 1, column 2"),
            ("DD", 1, "step 2 (D) leaves the grid from row 2, column 1"),
            ("DRURRd", 2, "line 1, column 6"),
            ("DRU RRD", 2, "expected the end"),
        ],
    );
    judges("tour", "1 1\n7", &[("", 0, "a total of 7")]);
}

#[test]
fn a_jury_answer_is_accepted_and_never_read() {
    let desk = Desk::with(&[("in", TOUR), ("out", "DRURRD")]);
    assert_eq!(
        ["check tour in out missing", "check tour in out "].map(|line| desk.run(line, "").status),
        [0; 2]
    );
}

#[test]
fn only_the_contestants_faults_are_blamed_on_them() {
    let desk = Desk::with(&[("in", TOUR), ("out", "DRURRD")]);
    for (line, status, message) in [
        ("check tour in missing", 2, "the output file does not exist"),
        ("check tour in .", 3, "checker failure: the output"),
        ("check tour missing missing", 3, "checker failure: the input \"missing\""),
        ("check cross in out", 3, "checker failure: the input \"in\": line 2, column 1"),
        ("check tour in", 3, "Usage"),
        ("check pasta in out", 3, "invalid value"),
        ("check --kattis tour in answer", 3, "Usage"),
        ("check --kattis tour missing answer .", 3, "the input"),
        ("check --kattis tour in answer missing", 3, "cannot write judgemessage.txt"),
    ] {
        desk.run(line, "DRURRD").only_says(status, message);
    }
    for line in ["check --help", "check --kattis --help"] {
        let help = desk.run(line, "");
        assert!(help.status == 0 && help.stdout.contains("Exit status"));
    }
}

#[test]
fn edits_have_any_length_and_may_be_impossible() {
    let long = format!("22 R 1 pull D 1 push {}", "R 1 push R 1 pull ".repeat(10));
    judges(
        "pizza-edit",
        EDIT,
        &[
            (&long, 0, "accepted: 22 moves"),
            ("1 D 1 push", 1, "row 1, column 3 should be empty"),
            ("-1", 1, "every recipe can be made"),
        ],
    );
    judges("pizza-edit", "1 1\n.\n#", &[("-1", 0, "no ball to push against")]);
    judges("pizza-edit", "1 1\n.\n.", &[("-1", 1, "no move is needed"), ("0", 0, "0 moves")]);
}

#[test]
fn around_blocked_cells_any_valid_route_is_scored() {
    judges(
        "tour",
        LAWN,
        &[
            ("DRDRR", 0, "accepted: a total of 29"),
            ("RDRDR", 0, "accepted: a total of 27"),
            ("RR", 1, "step 2 enters row 1, column 3, which is blocked"),
        ],
    );
    judges(
        "tour --closed",
        LAWN,
        &[
            ("1 1\nRDLU", 0, "accepted: a total of 10"),
            ("1 3\nD", 1, "the start at row 1, column 3 is blocked"),
            ("1 1\nRD", 1, "from row 1, column 1 to row 2, column 2, and is no loop"),
            ("4 1\nR", 1, "the start's row from 1 to 3"),
        ],
    );
    judges(
        "tour --closed --from 3,3",
        LAWN,
        &[
            ("2 2\nRDLU", 0, "accepted: a total of 22"),
            ("1 1\nRDLU", 1, "the loop misses row 3, column 3"),
        ],
    );
}

#[test]
fn on_a_full_grid_only_the_best_route_passes_whatever_its_ends() {
    judges(
        "tour --from 1,2 --to 2,2",
        TOUR,
        &[
            ("RRDLL", 0, "accepted: a total of 26"),
            ("LDR", 1, "a total of 20, but 26 is possible"),
            ("R", 1, "ends at row 1, column 3, and not at row 2, column 2"),
        ],
    );
    judges("tour --to 2,1", TOUR, &[("D", 1, "a total of 10, but 36 is possible")]);
    judges(
        "tour --closed",
        TOUR,
        &[("2 4\nLLLURRRD", 0, "a total of 36"), ("1 1\nRDLU", 1, "but 36 is possible")],
    );
    // The best loop of all misses the middle, so it is no reason to refuse a loop through there.
    judges(
        "tour --closed --from 2,2",
        "3 3\n9 9 9\n9 1 9\n9 9 9",
        &[("1 1\nRRDDLULU", 0, "a total of 64")],
    );
}

#[test]
fn an_empty_output_is_called_so_and_ranges_are_the_grids() {
    judges(
        "pizza",
        PIZZA,
        &[(" \r\n", 2, "the output is empty"), ("1 U 0 pull", 1, "from 1 to 2,")],
    );
    judges(
        "cross",
        CROSS,
        &[("\u{feff}", 2, "the output is empty"), ("1 2 0 1", 1, "from 1 to 4,")],
    );
    judges("tour", TOUR, &[("", 1, "the output is empty")]);
    judges("tour", TOUR, &[(&format!("{}R", " ".repeat(5000)), 1, "wrong answer: the route ends")]);
}

#[test]
fn reading_stops_at_the_first_fault() {
    for (problem, input, start, fault) in [
        (Problem::Pizza, PIZZA, "999999 ", "999999 moves, but at most 8"),
        (Problem::PizzaEdit, EDIT, "999999 U 9 push ", "move 1 is on column 9"),
        (Problem::Cross, CROSS, "12 1 1 1 ", "cross 1, with arms of 1"),
        (Problem::Tour, TOUR, "D", "step 5 (R) leaves the grid"),
    ] {
        let mut flood = io::repeat(b'R').take(1 << 30);
        let output = BufReader::new(start.as_bytes().chain(&mut flood));
        assert!(judge(&read(problem, input), output).unwrap_err().why.starts_with(fault));
        assert!((1 << 30) - flood.limit() < 1 << 20);
    }
}

#[test]
fn testlibs_full_call_writes_a_report() {
    let desk = Desk::with(&[("in", TOUR)]);
    for (input, output, status, outcome, message) in [
        ("in", "DRURRD", 0, "accepted", "a total of 35"),
        ("in", "DRRURD", 1, "wrong-answer", "a total of 31, but 35 is possible"),
        (
            "in",
            "<&>",
            2,
            "presentation-error",
            "line 1, column 1: expected one of `U`, `R`, `D`, `L`, found `&lt;&amp;&gt;`",
        ),
        ("-", "", 3, "fail", "only one of INPUT and OUTPUT can be standard input"),
    ] {
        let line = format!("check tour --testset tests {input} - answer report -appes --group -1");
        assert_eq!(desk.run(&line, output).status, status);
        assert_eq!(
            desk.read("report"),
            format!("<result outcome=\"{outcome}\">{message}</result>\n")
        );
    }
    assert_eq!(desk.run("check tour in - answer report", "DRURRD").stderr, desk.read("report"));
    desk.run("check tour in - answer missing/report", "DRURRD").only_says(3, "cannot write");
}

#[test]
fn a_link_knows_its_problem() {
    let desk = Desk::with(&[("in", TOUR), ("out", "DRURRD"), ("edit", EDIT)]);
    desk.link("check", "tour");
    desk.link("check", "pizza-edit");
    desk.run("check-tour in out out", "").only_says(0, "a total of 35");
    desk.run("check-tour tour - out", TOUR).only_says(0, "a total of 35");
    desk.run("check-tour --kattis in answer . --from 2,4 unknown", "").only_says(42, "");
    desk.run("check-pizza-edit edit -", "2 R 1 pull D 1 push").only_says(0, "2 moves");
    desk.run("check-pizza-edit edit - --closed", "").only_says(3, "only `tour` takes");
}
