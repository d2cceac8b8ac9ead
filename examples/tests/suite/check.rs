use crate::{CROSS, Desk, NO_COVER, PIZZA, TOUR};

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
