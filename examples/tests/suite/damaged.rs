//! Every reader on damaged text, whole and a byte at a time.

use std::io::{self, BufRead, BufReader, Read};

use grid_core::scan::ReadError;
use grid_tools::problem::Problem;
use grid_tools::random::{Rng, seeded};
use grid_tools::{picture, verdict};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{CROSS, PIZZA, TOUR};

struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(out)
    }
}

fn damaged(text: &str, rng: &mut Rng) -> Vec<u8> {
    let junk: Vec<&[u8]> =
        b"|0|1|3|-|-1|4294967296| |\n|\r|\x1a|\xc2\xa0|\xff\xfe|\xe3\x80|\0|.|#|*|U|D|L|R|pull|<&"
            .split(|&byte| byte == b'|')
            .collect();
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(0..3) {
        let at = rng.random_range(0..bytes.len());
        bytes.splice(at..at + rng.random_range(0..2), junk.choose(rng).unwrap().iter().copied());
    }
    bytes
}

fn judged(
    problem: Problem,
    input: impl BufRead,
    output: impl BufRead,
) -> Result<String, ReadError> {
    let attempt = problem.read_input(input)?.with_answer(output)?;
    Ok(picture::draw(&attempt, &verdict::judge(&attempt)))
}

#[test]
fn nothing_panics_and_the_pace_of_the_bytes_changes_nothing() {
    let mut rng = seeded(1);
    for (problem, input, output) in [
        (Problem::Pizza, PIZZA, "3\nR 2 push\nU 1 push\nL 1 pull\n"),
        (Problem::Cross, CROSS, "2\n2 2 1\n2 3 1\n"),
        (Problem::Tour, TOUR, "DRURRD\n"),
    ] {
        let mut read = 0;
        for _ in 0..3000 {
            let (input, output) = (damaged(input, &mut rng), damaged(output, &mut rng));
            let whole = judged(problem, &input[..], &output[..]).map_err(|error| error.to_string());
            let dripped =
                judged(problem, BufReader::new(Drip(&input)), BufReader::new(Drip(&output)));
            assert_eq!(dripped.map_err(|error| error.to_string()), whole);
            assert!(
                whole
                    .as_ref()
                    .err()
                    .is_none_or(|message| message.starts_with("line ") && message.len() < 300)
            );
            read += usize::from(whole.is_ok());
        }
        assert!((300..2700).contains(&read), "the damage is too heavy or too light: {read}");
    }
}
