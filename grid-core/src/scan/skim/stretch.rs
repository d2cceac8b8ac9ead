//! The inside of a long row of small numbers with single spaces, 256 bytes at a time.
//!
//! The tests are those of a [block](super::block), but no bit mask is made. Each lane keeps its own
//! notes on the bytes that it sees, and they are read once, at the end of the stretch. Such notes
//! cannot tell one number's length. They can tell that all have three digits, and against a floor of
//! one digit no length is too short.

use bytemuck::{cast, pod_read_unaligned};
use wide::{i8x16, u8x16, u32x4};

use crate::scan::digits::Progress;

const STRETCH: usize = 256;
const LANES: usize = 16;
/// The most digits that the floor may have.
const DIGITS: usize = 3;

/// Passes up to `most` numbers from the start of the text, where one has just ended.
/// It stops right after a number, or at once. `floor` is in decimal digits.
pub(super) fn pass(text: &[u8], most: usize, floor: &[u8]) -> Progress {
    // A floor that has run out of digits sorts before any byte.
    let digit = |index: usize| u8x16::splat(floor.get(index).copied().unwrap_or(1));
    let digits = [digit(0), digit(1), digit(2)];
    let (mut len, mut spaces) = (0, 0);
    while floor.len() <= DIGITS
        && spaces + STRETCH / 2 <= most
        && let Some(stretch) = text[len..].first_chunk()
        && let Some(count) = count_spaces(stretch, digits, floor.len())
    {
        (len, spaces) = (len + STRETCH, spaces + count);
    }
    // The number after the last space may go on beyond what was seen.
    let last = text[..len].iter().rposition(|&byte| byte == b' ');
    last.map_or(Progress::default(), |bytes| Progress { bytes, numbers: spaces - 1 })
}

/// `None` unless the stretch holds only digits and spaces, and after each space stands a number
/// that surely fits `u32` and reaches the floor.
#[inline]
fn count_spaces(
    text: &[u8; STRETCH + DIGITS],
    floor: [u8x16; DIGITS],
    floor_len: usize,
) -> Option<usize> {
    let splat = u8x16::splat;
    let (mut lowest, mut highest) = (splat(b'0'), splat(b'9'));
    let (mut counts, mut always_spaces, mut long) = (splat(0), splat(u8::MAX), u32x4::splat(0));
    for at in (0..STRETCH).step_by(LANES) {
        let load = |offset: usize| pod_read_unaligned::<u8x16>(&text[at + offset..][..LANES]);
        let (bytes, spaces) = (load(0), load(0).simd_eq(splat(b' ')));
        // A true lane is −1, so to subtract it is to add one: here as a carry, below to the count.
        let reaches = exceeds(load(3), floor[2] - splat(1));
        let reaches = exceeds(load(2) - reaches, floor[1]);
        let reaches = exceeds(load(1) - reaches, floor[0]);
        // A space is excused from being a digit if what follows it sorts no lower than the floor.
        (lowest, highest) = (lowest.min(bytes | spaces & reaches), highest.max(bytes));
        counts -= spaces;
        always_spaces &= spaces;
        // A number that does not fit fills a word of four bytes, wherever it begins.
        long |= cast::<_, u32x4>(spaces).simd_eq(u32x4::splat(0));
    }
    let is_plain =
        lowest.simd_eq(splat(b'0')) & highest.simd_eq(splat(b'9')) & !cast::<_, u8x16>(long);
    let count = usize::from(counts.reduce_add());
    let all_have_three_digits = count == STRETCH / 4 && always_spaces.to_bitmask() == 0x1111;
    (is_plain.all() && (floor_len == 1 || all_have_three_digits)).then_some(count)
}

/// Signed, which vectors can do in one instruction, and which is right for ASCII.
#[inline]
fn exceeds(left: u8x16, right: u8x16) -> u8x16 {
    cast(cast::<_, i8x16>(left).simd_gt(cast::<_, i8x16>(right)))
}
