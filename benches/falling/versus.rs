//! `block-puzzle bot` against another bot. They place pieces in turn, and each seed is played from both seats.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use block_puzzle::internals::falling::Refereed;

use crate::Fallible;
use crate::bot_process::BotProcess;

/// A game that lasts so many pieces a side is not won.
const MOST_PIECES: u32 = 1_000;

pub(crate) struct Contest<'a> {
    /// This game's program, and then the peer. So it is in every pair here.
    pub programs: [&'a Path; 2],
    pub thinking_times: [Duration; 2],
    pub combos_send: bool,
}

#[derive(Debug, Default)]
struct Tally {
    wins: [u32; 2],
    /// Games that were lost for want of a legal move.
    forfeits: [u32; 2],
    pieces: [u32; 2],
    attack: [u32; 2],
}

impl Contest<'_> {
    pub(crate) fn play(&self, first_seed: u32, games: u32) -> Fallible<()> {
        let mut tally = Tally::default();
        for game in 0..games {
            self.play_one(first_seed + game / 2, game as usize % 2, &mut tally)?;
            let Tally { wins: [won, lost], forfeits, pieces, attack } = tally;
            let [own, peers] = [0, 1].map(|bot| attack[bot] as f32 / pieces[bot] as f32);
            println!(
                "won {won} and lost {lost} of {}; forfeits {forfeits:?}; {} pieces a game; attack a piece {own:.2} to {peers:.2}",
                game + 1,
                pieces[0] / (game + 1),
            );
        }
        Ok(())
    }

    fn play_one(&self, seed: u32, opener: usize, tally: &mut Tally) -> Fallible<()> {
        let mut game = Refereed::new(seed, self.combos_send);
        let mut bots = [
            BotProcess::launch(Command::new(self.programs[0]).arg("bot"), self.thinking_times[0])?,
            BotProcess::launch(&mut Command::new(self.programs[1]), self.thinking_times[1])?,
        ];
        for (seat, bot) in bots.iter_mut().enumerate() {
            bot.tell(&[game.start(seat)])?;
        }
        for seat in (opener..2 * MOST_PIECES as usize).map(|turn| turn % 2) {
            let news = game.play(seat, &bots[seat].think()?);
            tally.forfeits[seat] += u32::from(news.is_none());
            match (news, game.loser()) {
                (Some(news), None) => bots[seat].tell(&news)?,
                (_, loser) => {
                    tally.wins[1 - loser.unwrap_or(seat)] += 1;
                    break;
                }
            }
        }
        for seat in 0..2 {
            let (pieces, attack) = game.pieces_and_attack(seat);
            tally.pieces[seat] += pieces;
            tally.attack[seat] += attack;
        }
        Ok(())
    }
}
