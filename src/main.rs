//! The `covsum` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(covsum::cli::run(std::env::args_os()))
}
