fn main() -> std::process::ExitCode {
    natsy::run()
}
