fn main() -> std::process::ExitCode {
    yomi::run()
}
