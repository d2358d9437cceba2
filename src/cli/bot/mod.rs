//! The command `bot`: Falling's engine, speaking the Tetris Bot Protocol on standard input and output.

pub(crate) mod messages;
mod thinker;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use self::messages::{Reply, Request};
use self::thinker::Thinker;

/// A start with a full board takes about 2 KiB.
const LONGEST_LINE_KIB: u64 = 64;
const LONGEST_REASON: usize = 200;

pub(crate) fn run() -> io::Result<()> {
    let requests = read_in_the_background();
    let (name, version) = ("Block Puzzle".into(), env!("CARGO_PKG_VERSION").into());
    say(&Reply::Info { name, version, author: "The Block Puzzle developers".into(), features: Vec::new() })?;
    let mut thinker: Option<Thinker> = None;
    loop {
        let request = match (&mut thinker, requests.try_recv()) {
            (_, Ok(request)) => request,
            (Some(thinker), Err(TryRecvError::Empty)) if thinker.is_thinking() => {
                thinker.think();
                continue;
            }
            _ => requests.recv().unwrap_or(Ok(Request::Quit)),
        };
        if let Ok(Request::Quit) = request {
            return Ok(());
        }
        match request.and_then(|request| answer(&mut thinker, request)) {
            Ok(None) => {}
            Ok(Some(reply)) => say(&reply)?,
            Err(reason) => say(&Reply::Error { reason: reason.chars().take(LONGEST_REASON).collect() })?,
        }
    }
}

/// A request that is refused changes nothing.
fn answer(thinker: &mut Option<Thinker>, request: Request) -> Result<Option<Reply>, String> {
    const NOT_STARTED: &str = "there is no position: send start first";
    match request {
        Request::Rules => return Ok(Some(Reply::Ready)),
        Request::Suggest => {
            return Ok(Some(Reply::Suggestion { moves: thinker.as_mut().ok_or(NOT_STARTED)?.suggestions() }));
        }
        Request::Start(start) => *thinker = Some(Thinker::start(start)?),
        Request::Play { played } => thinker.as_mut().ok_or(NOT_STARTED)?.play(played)?,
        Request::NewPiece { piece } => thinker.as_mut().ok_or(NOT_STARTED)?.add(piece)?,
        Request::Stop => *thinker = None,
        Request::Quit | Request::Unknown => {}
    }
    Ok(None)
}

fn say(reply: &Reply) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(reply)?)
}

/// This thread only waits for lines. It ends with the input.
fn read_in_the_background() -> Receiver<Result<Request, String>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    std::thread::spawn(move || -> Option<()> {
        let mut input = io::stdin().lock();
        loop {
            let mut line = Vec::new();
            let length = input.by_ref().take((LONGEST_LINE_KIB << 10) + 1).read_until(b'\n', &mut line).ok()?;
            if length == 0 {
                return None;
            } else if length as u64 > LONGEST_LINE_KIB << 10 && !line.ends_with(b"\n") {
                sender.send(Err(format!("a message is at most {LONGEST_LINE_KIB} KiB"))).ok()?;
                input.skip_until(b'\n').ok()?;
            } else if let text = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim()
                && !text.is_empty()
            {
                sender.send(serde_json::from_str(text).map_err(|error| format!("bad message: {error}"))).ok()?;
            }
        }
    });
    receiver
}
