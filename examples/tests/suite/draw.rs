use std::fs;
use std::path::Path;

use crate::{CROSS, Desk, NO_COVER, Outcome, PIZZA, TOUR};

fn drawn(line: &str, input: &str, output: &str) -> Outcome {
    Desk::with(&[("in", input), ("out", output)]).run(line, "")
}

#[test]
fn the_committed_pictures_are_fresh() {
    let read = |path: String| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
    };
    for (problem, home) in
        [("pizza", "pizza-push"), ("cross", "cross-stamp"), ("tour", "zigzag-tour")]
    {
        let fresh =
            drawn(&format!("draw {problem} in"), &read(format!("samples/{problem}.txt")), "");
        assert_eq!((fresh.status, &*fresh.stderr), (0, ""));
        assert!(
            fresh.stdout == read(format!("../{home}/picture.svg")),
            "{home}/picture.svg is stale: see examples/README.md"
        );
        assert!(!fresh.stdout.contains("\n\n"), "a blank line would end the picture in rustdoc");
    }
}

#[test]
fn a_given_answer_is_drawn_with_its_faults() {
    for (problem, input, output, caption, marks) in [
        ("pizza", PIZZA, "1 R 2 push", "Accepted: 1 move", 0),
        ("pizza", PIZZA, "2 U 1 push U 9 pull", "Wrong answer: move 2", 2),
        ("cross", CROSS, "2 2 2 1 9 9 9", "Wrong answer: cross 2", 3),
        ("cross", CROSS, "1 0 1 1", "Wrong answer: line 1, column 3", 8),
        ("cross", NO_COVER, "-1", "Accepted: -1", 1),
        ("tour", TOUR, "RRRD", "Wrong answer: a total of 25", 3),
        ("tour", TOUR, "U", "Wrong answer: step 1", 7),
    ] {
        let picture = drawn(&format!("draw {problem} in out"), input, output);
        assert!(
            picture.status == 0 && picture.stdout.contains(&format!("<title>{caption}")),
            "{picture:?}"
        );
        assert_eq!(picture.stderr.starts_with("wrong answer"), caption.starts_with("Wrong"));
        // A mark is two paths, and the legend repeats it.
        assert_eq!((picture.stdout.matches("M-5 -5L5 5").count() / 2).saturating_sub(1), marks);
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let row = |cols: usize| format!("1 {cols}\n{}", ".".repeat(cols));
    assert_eq!(drawn("draw cross in", &row(100), "").status, 0);
    for (line, input, status, message) in [
        ("draw cross in", &*row(101), 1, "too large to draw: the limit is 100 by 100"),
        ("draw cross in", TOUR, 1, "the input \"in\": line 2"),
        ("draw tour in out", TOUR, 1, "the output \"out\": line 1, column 1"),
        ("draw tour", TOUR, 2, "Usage"),
    ] {
        drawn(line, input, "<script>").only_says(status, message);
    }
}
