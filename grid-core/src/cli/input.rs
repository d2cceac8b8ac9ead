use std::error::Error;
use std::ffi::OsStr;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use super::tell;

/// The file or standard input, buffered.
pub struct Input {
    source: Box<dyn BufRead>,
}

impl Input {
    pub(super) fn open(file: Option<&OsStr>, format: &str) -> Result<Self, Box<dyn Error>> {
        let Some(path) = file else {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                tell(&format!("Waiting for {format}.\nEnd the input with {end}."));
            }
            return Ok(Self { source: Box::new(io::stdin().lock()) });
        };
        // A folder opens without complaint, so read a little while the name is at hand.
        let opened = File::open(path).map(BufReader::new).and_then(|mut file| {
            file.fill_buf()?;
            Ok(file)
        });
        match opened {
            Ok(file) => Ok(Self { source: Box::new(file) }),
            Err(why) => Err(format!("cannot read {:?}: {why}", path.to_string_lossy()).into()),
        }
    }
}

impl Read for Input {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.source.read(bytes)
    }
}

impl BufRead for Input {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.source.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.source.consume(amount);
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_bytes_come_from_one_stream() {
        let mut input = Input { source: Box::new("one\ntwo".as_bytes()) };
        let mut first = String::new();
        input.read_line(&mut first).unwrap();
        assert_eq!(first, "one\n");
        assert_eq!(format!("{input:?}"), "Input { .. }");
        assert_eq!(io::read_to_string(input).unwrap(), "two");
    }
}
