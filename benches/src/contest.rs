//! The three problems as a practised contestant would solve them in plain Rust: the input read at
//! once and trusted, a linear algorithm, and the answer built in one string.

use std::fmt::Write;

fn number(word: Option<&str>) -> usize {
    word.unwrap().parse().unwrap()
}

/// Zigzags over the grid, around the cheapest cell that can be skipped.
#[must_use]
pub fn tour(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let (rows, cols) = (number(words.next()), number(words.next()));
    let mut cheapest = (usize::MAX, 0, 1);
    for row in 0..rows {
        for col in 0..cols {
            let weight = number(words.next());
            if (row + col) % 2 == 1 && weight < cheapest.0 {
                cheapest = (weight, row, col);
            }
        }
    }

    let lanes = |count: usize, ways: [&str; 2], len: usize, turn: &str| -> String {
        (0..count).map(|lane| ways[lane % 2].repeat(len - 1) + turn).collect()
    };
    let mut route = if rows % 2 == 1 {
        lanes(rows, ["R", "L"], cols, "D")
    } else if cols % 2 == 1 {
        lanes(cols, ["D", "U"], rows, "R")
    } else {
        let (above, skip) = (cheapest.1 / 2 * 2, cheapest.2);
        let ways_after = if skip % 2 == 0 { ["D", "U"] } else { ["U", "D"] };
        let mut route = lanes(above, ["R", "L"], cols, "D") + &lanes(skip, ["D", "U"], 2, "R");
        route += &("R".to_owned() + &lanes(cols - 1 - skip, ways_after, 2, "R"));
        route.pop();
        route + "D" + &lanes(rows - above - 2, ["L", "R"], cols, "D")
    };
    route.pop();
    route + "\n"
}

/// Finds the largest cross at every centre with four sweeps, and checks them with four more.
#[must_use]
pub fn cross(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let (rows, cols) = (number(words.next()), number(words.next()));
    let stars: Vec<bool> = words.flat_map(str::bytes).map(|byte| byte == b'*').collect();

    let mut radii = vec![u32::MAX; rows * cols];
    sweep_four_ways(rows, cols, |cell, run| {
        *run = if stars[cell] { *run + 1 } else { 0 };
        radii[cell] = radii[cell].min(*run);
    });
    let mut drawn = vec![false; rows * cols];
    sweep_four_ways(rows, cols, |cell, reach| {
        *reach = reach.saturating_sub(1).max(if radii[cell] > 1 { radii[cell] } else { 0 });
        drawn[cell] |= *reach > 0;
    });
    if drawn != stars {
        return "-1\n".to_owned();
    }

    let mut answer = format!("{}\n", radii.iter().filter(|&&radius| radius > 1).count());
    for (cell, radius) in radii.iter().enumerate().filter(|&(_, &radius)| radius > 1) {
        writeln!(answer, "{} {} {}", cell / cols + 1, cell % cols + 1, radius - 1).unwrap();
    }
    answer
}

/// Visits every cell from each side, with a counter for the line that it is on.
fn sweep_four_ways(rows: usize, cols: usize, mut visit: impl FnMut(usize, &mut u32)) {
    let (mut down, mut up) = (vec![0; cols], vec![0; cols]);
    for row in 0..rows {
        let (mut right, mut left) = (0, 0);
        (0..cols).for_each(|col| visit(row * cols + col, &mut right));
        (0..cols).rev().for_each(|col| visit(row * cols + col, &mut left));
        (0..cols).for_each(|col| visit(row * cols + col, &mut down[col]));
        (0..cols).for_each(|col| visit((rows - 1 - row) * cols + col, &mut up[col]));
    }
}

/// The editorial's method: fills each row from one ball, and pulls what is not wanted.
/// That is N² − 1 moves, and one more for each empty cell.
#[must_use]
pub fn pizza(input: &str) -> String {
    let mut words = input.split_ascii_whitespace();
    let [side, start_row, start_col] = [(); 3].map(|()| number(words.next()));
    let recipe: Vec<&str> = words.collect();

    let (mut count, mut moves) = (0, String::new());
    let mut make = |times: usize, from: char, line: usize, action: &str| {
        count += times;
        (0..times).for_each(|_| writeln!(moves, "{from} {line} {action}").unwrap());
    };
    let mut seeds = vec![(start_row, start_col)];
    while let Some((row, seed)) = seeds.pop() {
        make(seed - 1, 'L', row, "push");
        make(side - seed, 'R', row, "push");

        // The next rows outward start from a ball that stays, so that they hide none that must go.
        let kept = recipe[row - 1].find('#').map(|index| index + 1);
        let col = kept.unwrap_or(1);
        if (2..=start_row).contains(&row) {
            make(1, 'U', col, "push");
            seeds.push((row - 1, col));
        }
        if (start_row..side).contains(&row) {
            make(1, 'D', col, "push");
            seeds.push((row + 1, col));
        }
        for (col, _) in (1..).zip(recipe[row - 1].bytes()).filter(|&(_, cell)| cell == b'.') {
            match kept {
                Some(_) => make(1, if row <= start_row { 'U' } else { 'D' }, col, "pull"),
                None => make(1, 'L', row, "pull"),
            }
        }
    }
    format!("{count}\n{moves}")
}
