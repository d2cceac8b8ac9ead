//! The first byte of an input picks a harness, and a form feed parts two files.

#![no_main]

mod judges;
mod long_rows;
mod maps;
mod stored;
mod text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((harness, files)) = bytes.split_first() else { return };
    let mut parts = files.splitn(2, |&byte| byte == b'\x0c');
    let (first, second) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    match harness {
        b'j' => judges::check(first, second),
        b'l' => long_rows::check(first, second),
        b'm' => maps::check(first, second),
        b's' => stored::check(first),
        b't' => text::check(first),
        _ => {}
    }
});
