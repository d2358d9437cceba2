//! Writes the man pages and shell completions that the Debian package installs, into `target/manuals`.

use clap_complete::Shell;

fn main() -> std::io::Result<()> {
    let folder = "target/manuals";
    std::fs::create_dir_all(folder)?;
    let mut command = block_puzzle::internals::command();
    clap_mangen::generate_to(command.clone(), folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "block-puzzle", folder)?;
    }
    Ok(())
}
