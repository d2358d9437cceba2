//! Prints the licences of everything inside the game, as it is built for this system.

fn main() -> anyhow::Result<()> {
    print!("{}", licences::of_the_game("host-tuple")?);
    Ok(())
}
