//! Bytes in any accepted encoding, as UTF-8.

use std::io::{self, Chain, Cursor, Read, Take};

const HIGH_SURROGATES: std::ops::Range<u16> = 0xd800..0xdc00;

pub(super) enum Decoder<R> {
    /// The bytes that were read to look for a mark, then the rest.
    Utf8(Chain<Cursor<Vec<u8>>, Take<R>>),
    Utf16(R, fn([u8; 2]) -> u16),
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(mut reader: R) -> io::Result<Self> {
        let mark = read_up_to(2, &mut reader)?;
        Ok(match mark[..] {
            [0xff, 0xfe] => Self::Utf16(reader, u16::from_le_bytes),
            [0xfe, 0xff] => Self::Utf16(reader, u16::from_be_bytes),
            [_, _] => Self::Utf8(Cursor::new(mark).chain(reader.take(u64::MAX))),
            // The input has ended. A terminal would wait if it were asked again.
            _ => Self::Utf8(Cursor::new(mark).chain(reader.take(0))),
        })
    }

    /// Like [`Read::read`], given room for at least twelve bytes.
    pub(super) fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Utf8(reader) => reader.read(out),
            Self::Utf16(reader, to_unit) => {
                // A unit takes at most three bytes of UTF-8. The spare room is for a second half.
                let mut bytes = read_up_to(out.len() / 4 * 2, reader)?;
                if bytes.last_chunk().is_some_and(|&last| HIGH_SURROGATES.contains(&to_unit(last)))
                {
                    bytes.extend(read_up_to(2, reader)?);
                }
                let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, *to_unit));
                let symbols = char::decode_utf16(units)
                    .map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER));
                Ok(symbols.fold(0, |len, symbol| len + symbol.encode_utf8(&mut out[len..]).len()))
            }
        }
    }
}

fn read_up_to(len: usize, reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(len);
    reader.take(len as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
