//! The `ludex` command.

fn main() -> std::process::ExitCode {
    ludex::run_command_line()
}
