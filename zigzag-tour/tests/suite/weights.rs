use grid_core::{Grid, Pos, Size};
use zigzag_tour::{
    SolveError, VerifyError, Weight, best_closed_route, best_route, best_route_between, total,
    verify,
};

use crate::route;

fn every_function_refuses<W: Weight>(good: W, bad: W) {
    let pos = Pos::new(1, 0);
    let weights = Grid::from_rows([[good, good, good], [bad, good, bad]]).unwrap();
    let solved =
        [best_route(&weights), best_closed_route(&weights), best_route_between(&weights, pos, pos)];
    assert_eq!(solved.map(Result::err), [Some(SolveError::InvalidWeight { pos }); 3]);
    let stay = route(Pos::ORIGIN, "");
    assert_eq!(
        [total(&weights, &stay).err(), verify(&weights, &stay).err()],
        [Some(VerifyError::InvalidWeight { pos }); 2]
    );
}

#[test]
fn a_bad_weight_is_named() {
    every_function_refuses(0_i8, -1);
    every_function_refuses(i64::MAX, i64::MIN);
    every_function_refuses(-0.0_f32, f32::NAN);
    every_function_refuses(f64::MAX, f64::INFINITY);
    every_function_refuses(1.0, -1e-300);
}

#[test]
fn integer_totals_are_wider_than_their_weights() {
    for (rows, cols) in [(3, 4), (7, 7)] {
        let weights = Grid::filled(Size::new(rows, cols), u64::MAX);
        let route = best_route_between(&weights, Pos::new(0, 1), Pos::new(1, 2)).unwrap();
        assert_eq!(total(&weights, &route), Ok(u128::from(u64::MAX) * (route.len() as u128 + 1)));
    }
}

#[test]
fn a_float_sum_never_overflows_silently() {
    let weights = Grid::filled(Size::new(2, 2), f64::MAX);
    let best = best_route(&weights).unwrap();
    assert_eq!(
        (verify(&weights, &best), total(&weights, &best)),
        (Ok(()), Err(VerifyError::Overflow))
    );
    assert_eq!(total(&weights, &route(Pos::ORIGIN, "")), Ok(f64::MAX));
    assert_eq!(
        best_route_between(&weights, Pos::ORIGIN, Pos::new(0, 1)),
        Err(SolveError::Overflow)
    );
}

#[test]
fn rounding_cannot_hide_a_worse_route() {
    let weights = Grid::from_rows([[1e30, 1.0], [2.0, 1e30]]).unwrap();
    let (better, worse) = (route(Pos::ORIGIN, "DR"), route(Pos::ORIGIN, "RD"));
    assert_eq!(total(&weights, &better), total(&weights, &worse));
    assert!(verify(&weights, &better).is_ok() && verify(&weights, &worse).is_err());
    assert_eq!(best_route_between(&weights, Pos::ORIGIN, Pos::new(1, 1)), Ok(better));
}
