use std::fs;
use std::path::Path;

use cross_stamp::small_cover;
use pizza_push::judge::Input;
use zigzag_tour::best_route;

use crate::{CROSS, Desk, EDIT, LAWN, NO_COVER, Outcome, PIZZA, TOUR};

fn drawn(line: &str, input: &str, output: &str) -> Outcome {
    Desk::with(&[("in", input), ("out", output)]).run(line, "")
}

#[test]
fn the_committed_pictures_are_fresh() {
    let read = |path: String| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
    };
    for (problem, sample, home) in [
        ("pizza", "pizza", "pizza-push"),
        ("cross", "cross", "cross-stamp"),
        ("tour", "lawn", "zigzag-tour"),
    ] {
        let [input, answer] = ["txt", "ans"].map(|end| read(format!("samples/{sample}.{end}")));
        let fresh = drawn(&format!("draw {problem} in out"), &input, &answer);
        assert_eq!((fresh.status, &*fresh.stderr), (0, ""));
        assert!(
            fresh.stdout == read(format!("../{home}/picture.svg")),
            "{home}/picture.svg is stale: see examples/README.md"
        );
        assert!(!fresh.stdout.contains("\n\n"), "a blank line would end the picture in rustdoc");
    }
}

#[test]
fn a_judges_problem_is_drawn_with_its_usual_answer_and_any_other_with_the_best() {
    let generated = |options: &str| Desk::with(&[]).run(&format!("generate {options}"), "").stdout;
    let [pizza, cross, tour] = ["pizza --kind random", "cross --kind dense", "tour --kind equal"]
        .map(|options| generated(&format!("{options} --size 12")));
    let [mut plan, mut cover, mut route] = [const { Vec::new() }; 3];
    let Input { recipe, start } = pizza_push::judge::read_input(pizza.as_bytes()).unwrap();
    pizza_push::judge::write_answer(&mut plan, &pizza_push::plan(&recipe, start).unwrap()).unwrap();
    let small = small_cover(&cross_stamp::judge::read_input(cross.as_bytes()).unwrap());
    cross_stamp::judge::write_answer(&mut cover, small.ok().as_ref()).unwrap();
    let best = best_route(&zigzag_tour::judge::read_input(tour.as_bytes()).unwrap());
    zigzag_tour::judge::write_answer(&mut route, &best.unwrap()).unwrap();

    let usual = [("pizza", &*pizza, plan), ("cross", &*cross, cover), ("tour", &*tour, route)]
        .map(|(task, input, answer)| (task, input, String::from_utf8(answer).unwrap()));
    let others =
        [("pizza-edit", EDIT), ("tour", LAWN), ("tour --closed", TOUR)].map(|(task, input)| {
            (task, input, Desk::with(&[]).run(&format!("optimize {task}"), input).stdout)
        });
    for (task, input, answer) in usual.into_iter().chain(others) {
        let [ours, given] =
            ["in", "in out"].map(|files| drawn(&format!("draw {task} {files}"), input, &answer));
        assert!(ours.status == 0 && ours == given, "{task}");
    }
}

#[test]
fn a_given_answer_is_drawn_with_its_faults() {
    for (problem, input, output, caption, marks) in [
        ("pizza", PIZZA, "1 R 2 push", "Accepted: 1 move", 0),
        ("pizza", PIZZA, "2 U 1 push U 9 pull", "Wrong answer: move 2", 2),
        ("cross", CROSS, "2 2 2 1 9 9 9", "Wrong answer: cross 2", 3),
        ("cross", CROSS, "1 0 1 1", "Wrong answer: line 1, column 3", 0),
        ("cross", NO_COVER, "-1", "Accepted: -1", 1),
        ("tour", TOUR, "RRRD", "Wrong answer: a total of 25", 3),
        ("tour", TOUR, "U", "Wrong answer: step 1", 0),
        ("tour --closed", LAWN, "1 1 RDLU", "Accepted: a total of 10", 5),
        ("pizza-edit", EDIT, "1 D 1 push", "Wrong answer: row 1, column 3", 1),
        // An answer that is too long is drawn to its end, where all the cells are right.
        (
            "cross",
            CROSS,
            &format!("14 {}2 3 1", "2 2 1 ".repeat(13)),
            "Wrong answer: 14 crosses",
            0,
        ),
        (
            "pizza",
            PIZZA,
            &format!("9 {}R 2 push", "L 1 pull ".repeat(8)),
            "Wrong answer: 9 moves",
            0,
        ),
        (
            "pizza",
            PIZZA,
            &format!("20001 {}R 2 push", "L 1 pull ".repeat(20_000)),
            "Wrong answer",
            0,
        ),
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
        ("draw tour in", "101 1\n", 1, "too large to draw"),
        ("draw tour - -", TOUR, 1, "only one of INPUT and OUTPUT"),
        ("draw tour", TOUR, 2, "Usage"),
    ] {
        drawn(line, input, "<script>").only_says(status, message);
    }
}

#[test]
fn the_cell_at_fault_is_framed_and_explained() {
    for (problem, input, output, (row, col), meaning) in [
        ("tour", TOUR, "RRDLU", (1, 2), "entered twice"),
        ("tour", TOUR, "DRRURD", (2, 3), "better to skip"),
        ("tour", TOUR, "RDD", (2, 2), "leaves the grid"),
        ("tour", TOUR, "R", (2, 4), "the right end"),
        ("tour", LAWN, "DD", (3, 1), "entered"),
        ("cross", CROSS, "2 2 2 1 2 3 2", (2, 3), "leaves the grid"),
        ("cross", CROSS, "1 99 2 1", (4, 2), "leaves the grid"),
    ] {
        let picture =
            Desk::with(&[("in", input)]).run(&format!("draw {problem} in -"), output).stdout;
        let (before, _) = picture.split_once("M-16 -16H16").unwrap();
        let (_, place) = before.rsplit_once("translate(").unwrap();
        assert!(place.starts_with(&format!("{} {})", 32 * col - 16, 32 * row - 16)), "{output}");
        assert!(texts(&picture).contains(&meaning), "{output}");
    }
}

#[test]
fn a_false_minus_one_is_shown_a_cover() {
    let [refuted, right] =
        ["-1", "2 2 2 1 2 3 1"].map(|output| drawn("draw cross in out", CROSS, output).stdout);
    assert!(texts(&refuted).contains(&"a cover that exists"));
    assert_eq!(refuted.matches("<circle").count(), right.matches("<circle").count());
}

#[test]
fn rows_columns_and_weights_are_written_at_any_size() {
    let input = format!("2 100\n{0}\n{0}", "777 ".repeat(100));
    let picture = Desk::with(&[]).run("draw tour -", &input).stdout;
    let count = |text: &str| texts(&picture).iter().filter(|&&other| other == text).count();
    assert_eq!(["0", "2", "3", "100", "777"].map(count), [0, 2, 1, 1, 200]);
}

#[test]
fn a_route_is_drawn_up_to_its_first_fault_and_pokes_out_where_it_leaves() {
    for (steps, line, head) in [
        ("UR", "M24 24L24 -5", "translate(24 -5) rotate(0)"),
        ("LD", "M24 24L-5 24", "translate(-5 24) rotate(270)"),
        ("RDDL", "M24 24L56 24L56 56L56 69", "translate(56 69) rotate(180)"),
        ("RRRRD", "M24 24L56 24L88 24L120 24L133 24", "translate(133 24) rotate(90)"),
        ("DUR", "M24 24L24 56L24 24", "translate(24 24) rotate(0)"),
    ] {
        let picture = drawn("draw tour in out", TOUR, steps).stdout;
        assert!(picture.contains(&format!("d=\"{line}\"")) && picture.contains(head), "{steps}");
    }
}

#[test]
fn an_arm_that_leaves_the_grid_is_cut_off_just_outside() {
    for (cross, bars) in [
        ("2 3 2", "M-64 0H0M57 0H0M0 -57V0M0 57V0"),
        ("2 3 9", "M-89 0H0M57 0H0M0 -57V0M0 57V0"),
        ("1 1 1", "M-25 0H0M32 0H0M0 -25V0M0 32V0"),
    ] {
        let picture = drawn("draw cross in out", CROSS, &format!("1 {cross}")).stdout;
        assert!(picture.contains(bars), "{cross}");
    }
}

#[test]
fn the_card_grows_to_hold_its_caption_and_a_cross_beyond_the_edge() {
    let card = |side: usize, answer: &str| {
        let picture = drawn("draw cross in out", &stars(side, 0), answer).stdout;
        let size = picture.split_once("viewBox=\"0 0 ").unwrap().1.split_once('"').unwrap().0;
        let (width, height) = size.split_once(' ').unwrap();
        (width.parse::<usize>().unwrap(), height.parse::<usize>().unwrap(), picture)
    };
    let ((width, height, _), (wider, taller, _)) = (card(24, "1 1 1 1"), card(24, "1 99 99 1"));
    assert_eq!([wider - width, taller - height], [32; 2]);

    let (width, _, picture) = card(3, "1 1 1 1");
    let caption = picture.split_once("<title>").unwrap().1.split_once('<').unwrap().0;
    assert_eq!(width, 16 + 7 * caption.len() + 16);
}

#[test]
fn a_few_faults_on_a_large_grid_are_circled() {
    let circles = |side: usize, faults: usize| {
        let picture = drawn("draw cross in out", &stars(side, faults), "0").stdout;
        let ring =
            format!("r=\"{}\" stroke=\"#1b1f27\" stroke-width=\"{}\"", 32 + side / 2, side / 8);
        picture.matches(&ring).count()
    };
    assert_eq!([circles(24, 5), circles(25, 5), circles(50, 1), circles(25, 6)], [0, 5, 1, 0]);
}

#[test]
fn a_route_on_a_large_grid_is_bolder_and_equal_weights_need_no_scale() {
    for (cols, width) in [(24, 4), (25, 7)] {
        let picture = drawn("draw tour in", &format!("1 {cols}\n{}", "5 ".repeat(cols)), "").stdout;
        assert!(picture.contains(&format!("stroke-linejoin=\"round\" stroke-width=\"{width}\"")));
        assert!(!texts(&picture).contains(&"heavy"));
    }
}

#[test]
fn a_plan_that_is_too_long_to_play_shows_the_balls_that_stay() {
    let moves = format!("20001 {}R 2 push", "U 1 push U 1 pull ".repeat(10_000));
    let picture = drawn("draw pizza in out", PIZZA, &moves).stdout;
    assert!(!picture.contains("<animate") && !picture.contains("opacity=\"0\""));
    assert_eq!(picture.matches("r=\"11\"").count(), 2 + 1, "the legend has one");
}

/// A square picture that begins with so many stars.
fn stars(side: usize, count: usize) -> String {
    let rest = format!("{}\n", ".".repeat(side)).repeat(side - 1);
    format!("{side} {side}\n{:.<side$}\n{rest}", "*".repeat(count))
}

fn texts(picture: &str) -> Vec<&str> {
    picture.split("</text>").filter_map(|part| Some(part.rsplit_once('>')?.1.trim())).collect()
}
