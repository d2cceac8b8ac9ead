//! The examples as processes. `cargo test` builds them next to the folder of this program.

use assert_cmd::Command;

fn example(name: &str) -> Command {
    Command::new(std::env::current_exe().unwrap().with_file_name("../examples").join(name))
}

#[test]
fn pizza_prints_the_judges_format() {
    let answer = |input: &str| example("pizza").write_stdin(input).assert();
    answer("3\n3 1\n...\n#..\n##.\n").success().stdout("2\nU 1 push\nR 3 push\n").stderr("");
    answer("1\n1 1\n#").success().stdout("0\n");
    answer("1\n1 1\nx")
        .code(1)
        .stdout("")
        .stderr("error: line 3, column 1: expected `.` or `#`, found `x`\n");
}
