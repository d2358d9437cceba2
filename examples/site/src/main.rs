//! `cargo site build` makes the game's web site in `target/site`, and `cargo site serve` serves it.

mod build;
mod bundle;
mod fonts;
mod serve;

use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "cargo site", bin_name = "cargo site", about = "Builds and serves the game's web site")]
enum Command {
    /// Build the site into target/site
    Build {
        /// Compile quickly, into a large and slow site
        #[arg(long)]
        debug: bool,
        /// Build the yardstick, a page with next to nothing in it, into target/bare-site
        #[arg(long)]
        bare: bool,
    },
    /// Serve target/site until interrupted
    Serve {
        /// Where to listen; 0.0.0.0:8080 lets a phone on the same network in
        #[arg(default_value = "127.0.0.1:8080")]
        address: SocketAddr,
    },
}

fn main() -> ExitCode {
    let Err(error) = run(Command::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(command: Command) -> anyhow::Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    match command {
        Command::Build { debug, bare } => {
            let profile = if debug { build::DEBUG } else { build::SMALL };
            if bare { build::bare_page(profile) } else { build::site(profile) }
        }
        Command::Serve { address } => serve::serve(Path::new(build::SITE), address),
    }
}
