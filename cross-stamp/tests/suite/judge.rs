use cross_stamp::judge::{
    max_crosses, read_answer, read_input, stream_answer, write_answer, write_input,
};
use cross_stamp::{Cover, cover};
use grid_core::{Grid, Size};
use itertools::Itertools;

use crate::{cross, full, naive, picture};

fn written(cover: Option<&Cover>) -> String {
    let mut text = Vec::new();
    write_answer(&mut text, cover).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn an_input_is_a_size_and_a_picture() {
    assert_eq!(read_input("2 3\n.*.\n**.\n".as_bytes()).unwrap(), picture(".*. **."));
    assert!(
        ["3 2\n.*.\n**.", "1 1\n#", "1 1\n*\n*"]
            .iter()
            .all(|text| read_input(text.as_bytes()).is_err())
    );
    assert_eq!(max_crosses(Size::new(3, 5)), 15);
}

#[test]
fn no_stars_is_zero_and_no_cover_is_minus_one() {
    assert_eq!([written(cover(&picture("...")).ok().as_ref()), written(None)], ["0\n", "-1\n"]);
    assert_eq!(written(cover(&Grid::filled(Size::new(3, 0), true)).ok().as_ref()), "0\n");
    assert_eq!(read_answer("0".as_bytes()).unwrap(), Some(vec![]));
    assert_eq!(read_answer("-1".as_bytes()).unwrap(), None);
}

#[test]
fn lines_are_as_plain_formatting_makes_them() {
    let at_the_end =
        |cols: usize| cross_stamp::stamp(Size::new(3, cols), [cross(1, cols - 2, 1)]).unwrap();
    let sparse =
        naive::stamp(Size::new(5, 2100), [cross(2, 1023, 2), cross(1, 1024, 1), cross(3, 2098, 1)]);
    let widest = [999_935, 999_999, 1_000_001].map(at_the_end);
    for picture in [full(210, 230), full(70, 5), full(9, 64), sparse].into_iter().chain(widest) {
        let cover = cover(&picture).unwrap();
        let line = |cross: cross_stamp::Cross| {
            format!("{} {} {}\n", cross.center().row + 1, cross.center().col + 1, cross.arm())
        };
        let text = written(Some(&cover));
        assert!(text == format!("{}\n{}", cover.len(), cover.iter().map(line).join("")));
        assert!(cover.iter().eq(read_answer(text.as_bytes()).unwrap().unwrap()));
    }
}

#[test]
fn a_long_answer_is_written_in_large_pieces() {
    struct Pieces(Vec<usize>);
    impl std::io::Write for Pieces {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.push(bytes.len());
            Ok(bytes.len())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let mut pieces = Pieces(Vec::new());
    write_answer(&mut pieces, Some(&cover(&full(200, 200)).unwrap())).unwrap();
    assert!(pieces.0.len() < 20 && pieces.0.iter().all(|&len| len < 100_000), "{:?}", pieces.0);
}

#[test]
fn a_failed_write_is_an_error() {
    let cover = cover(&full(200, 200)).unwrap();
    for room in [0, 100, written(Some(&cover)).len() - 1] {
        assert!(write_answer(&mut vec![0; room][..], Some(&cover)).is_err());
    }
}

#[test]
fn a_bad_answer_is_an_error() {
    for text in
        ["", "1", "1 2 2", "1 2 2 0", "1 0 2 1", "1 2 2 x", "0 0", "-1 0", "-2", "99999999999999 1"]
    {
        assert!(read_answer(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_stream_knows_the_grid_and_ends_with_its_first_error() {
    for (text, expected) in [
        ("3 9 9 9 0 1 1", "column 9: expected a row from 1 to 6, found 0"),
        ("3 9 9 9 1 -2 1", "column 11: expected a column from 1 to 7, found -2"),
        ("3 9 9 9 1 1 0", "column 13: expected an arm from 1 to 2, found 0"),
        ("1 9 9 9 1", "column 9: expected the end of the text, found `1`"),
    ] {
        let (count, crosses) = stream_answer(text.as_bytes(), Size::new(6, 7)).unwrap().unwrap();
        assert_eq!(count.to_string(), text[..1]);
        assert_eq!(
            crosses.map(|next| next.map_err(|error| error.to_string())).collect_vec(),
            [Ok(cross(8, 8, 9)), Err(format!("line 1, {expected}"))]
        );
    }
}

#[test]
fn an_input_is_written_as_the_judges_write_it_or_not_at_all() {
    let mut text = Vec::new();
    assert!(write_input(&mut text, &Grid::filled(Size::new(2, 0), true)).is_err());
    write_input(&mut text, &picture(".*. **.")).unwrap();
    assert_eq!(text, b"2 3\n.*.\n**.\n");
}
