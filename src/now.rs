//! What a new match takes from the world outside the rules: the date, a seed and an id.

use crate::play::{Origin, Ticket};

/// The local date.
pub(crate) fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

/// A seed that nobody chose.
pub(crate) fn random_seed() -> u32 {
    rand::random()
}

/// The ticket of a match that starts now.
pub(crate) fn ticket(player: &str, origin: Origin) -> Ticket {
    Ticket { id: rand::random(), player: player.into(), started_at_ms: jiff::Timestamp::now().as_millisecond(), origin }
}
