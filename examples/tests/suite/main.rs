//! The three programs as processes. `cargo test` builds them next to the folder of this program.

mod check;
mod damaged;
mod draw;
mod generate;
mod writing;

use std::fs;
use std::path::PathBuf;
use std::process::Output;

use assert_cmd::Command;
use tempfile::TempDir;

/// An empty folder to run programs in.
struct Desk(TempDir);

#[derive(Debug, PartialEq)]
struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, line: &str, stdin: &str) -> Outcome {
        let mut words = line.split(' ');
        let Output { status, stdout, stderr } = Command::new(program(words.next().unwrap()))
            .args(words)
            .current_dir(&self.0)
            .write_stdin(stdin)
            .output()
            .unwrap();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: status.code().unwrap(), stdout, stderr }
    }
}

impl Outcome {
    /// Asserts the exit status, a part of standard error, and an empty standard output.
    #[track_caller]
    fn only_says(&self, status: i32, message: &str) {
        assert!(
            self.status == status && self.stdout.is_empty() && self.stderr.contains(message),
            "expected status {status} and {message:?}: {self:?}"
        );
    }
}

fn program(name: &str) -> PathBuf {
    std::env::current_exe().unwrap().with_file_name("../examples").join(name)
}

const PIZZA: &str = "2\n2 1\n..\n##\n";
const CROSS: &str = "3 4\n.**.\n****\n.**.\n";
const NO_COVER: &str = "1 2\n.*\n";
const TOUR: &str = "2 4\n5 5 5 5\n5 5 1 5\n";
