use grid_core::{Grid, Pos};
use zigzag_tour::best_route;
use zigzag_tour::judge::{
    read_answer, read_best_route, read_input, write_answer, write_with_start,
};

use crate::{holds, route};

#[test]
fn streaming_gives_the_route_of_the_grid_and_the_answer_reads_back() {
    fn property(weights: Grid<u32>, shift: u8) -> bool {
        let (size, weights) = (weights.size(), weights.map(|weight| weight >> (shift % 32)));
        let text = format!("{} {}\n{}", size.rows, size.cols, weights.display_values());
        let Ok(route) = read_best_route(text.as_bytes()) else { return size.is_empty() };
        let mut answer = Vec::new();
        write_answer(&mut answer, &route).unwrap();
        route.directions().eq(read_answer(&answer[..]).unwrap())
            && best_route(&weights) == Ok(route)
            && read_input(text.as_bytes()).unwrap() == weights
    }
    holds(property as fn(_, _) -> _);
}

#[test]
fn bad_text_is_an_error() {
    for text in ["2 1\n1 2", "1 1\n1\n1", "1 1\n-1"] {
        assert!(read_input(text.as_bytes()).is_err() && read_best_route(text.as_bytes()).is_err());
    }
    assert!(["RD R", "RDr", "^", "-1"].iter().all(|text| read_answer(text.as_bytes()).is_err()));
}

#[test]
fn a_start_is_written_from_one() {
    let mut text = Vec::new();
    write_with_start(&mut text, &route(Pos::new(0, 4), "DLUR")).unwrap();
    assert_eq!(text, b"1 5\nDLUR\n");
}
