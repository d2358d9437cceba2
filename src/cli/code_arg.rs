//! The value of `--code`: a match code or a challenge, perhaps within a whole message.

use std::ffi::OsStr;

use clap::builder::TypedValueParser;
use clap::error::ErrorKind;

use super::terminal;
use crate::play::challenge::{Challenge, Finding, Invitation};
use crate::words;
use crate::work::Work;

/// Unlike clap's own parsers, it does not echo a wrong value: that is someone else's text, and may be pages long.
#[derive(Clone)]
pub(super) struct Parser;

impl TypedValueParser for Parser {
    type Value = Invitation;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Invitation, clap::Error> {
        Finding::new(&value.to_string_lossy()).finish().map_err(|error| {
            let why = words::clause(&words::challenge_error(error));
            command.clone().error(ErrorKind::ValueValidation, format!("invalid value for '--code': {why}"))
        })
    }
}

/// Prints the friend's name and result, with any caveats.
pub(super) fn introduce(challenge: &Challenge) {
    let sentences = [vec![words::challenge_result(challenge)], words::challenge_caveats(challenge)].concat();
    terminal::note(&sentences.join(" "));
}
