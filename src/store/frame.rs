//! Frames: the unit of every append-only file. Each stands alone, so damage costs only the frames that it touches.

use std::io::{self, Read};

use memchr::memmem;

/// Neither 0xF8 nor 0xFF occurs in UTF-8, so a player's name cannot hold the marker.
const MARKER: [u8; 4] = [0xF8, b'B', b'P', 0xFF];
/// Marker, kind, version, length.
const HEADER: usize = 10;
const CHECKSUM: usize = 4;
/// The longest match takes 13 MB.
pub(super) const MAX_PAYLOAD: usize = 16 << 20;
const READ_AHEAD: usize = 64 << 10;
/// A would-be frame longer than this is looked through for markers before its checksum is worked out.
const SHORT_FRAME: usize = 2 << 10;
/// No real frame spans more markers than this. Without the rule, every false header in a file could cost a checksum
/// of all that follows it.
const MAX_INNER_MARKERS: usize = 8;

/// The bytes of a frame, as they stand in a file.
pub(super) fn framed(kind: u8, version: u8, payload: &[u8]) -> Vec<u8> {
    assert!(payload.len() <= MAX_PAYLOAD, "the limit on actions keeps every payload under the cap");
    let length = (payload.len() as u32).to_le_bytes();
    let mut bytes = [&MARKER[..], &[kind, version], &length, payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Whether `bytes` could be the start of a frame.
pub(super) fn begins_like_a_frame(bytes: &[u8]) -> bool {
    bytes.starts_with(&MARKER) || MARKER.starts_with(bytes)
}

/// How many bytes at the end of `bytes` are the start of a marker, short of a whole one.
pub(super) fn marker_stub(bytes: &[u8]) -> Option<usize> {
    let length = 1 + MARKER[..MARKER.len() - 1].iter().position(|byte| Some(byte) == bytes.last())?;
    bytes.ends_with(&MARKER[..length]).then_some(length)
}

/// An intact frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame<'a> {
    /// The whole frame, from the marker to the checksum.
    pub bytes: &'a [u8],
}

impl<'a> Frame<'a> {
    pub(super) fn kind(self) -> u8 {
        self.bytes[MARKER.len()]
    }

    pub(super) fn version(self) -> u8 {
        self.bytes[MARKER.len() + 1]
    }

    pub(super) fn payload(self) -> &'a [u8] {
        &self.bytes[HEADER..self.bytes.len() - CHECKSUM]
    }

    pub(super) fn checksum(self) -> u32 {
        u32::from_le_bytes(*self.bytes.last_chunk().expect("a frame ends with its checksum"))
    }
}

pub(super) enum Chunk<'a> {
    Frame(Frame<'a>),
    /// Bytes that are in no intact frame. They end where the next marker begins, if that is in reach.
    Junk(&'a [u8]),
}

/// Divides a file into frames and junk, in bounded memory.
pub(super) struct Reader<R> {
    source: R,
    /// `buffer[start..end]` is read but not consumed.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    consumed: u64,
    exhausted: bool,
    /// Making a hasher asks what the processor can do, so a fresh one is kept and copied.
    hasher: crc32fast::Hasher,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(source: R) -> Self {
        let hasher = crc32fast::Hasher::new();
        Self { source, buffer: Vec::new(), start: 0, end: 0, consumed: 0, exhausted: false, hasher }
    }

    /// Where the next chunk begins.
    pub(super) fn offset(&self) -> u64 {
        self.consumed
    }

    pub(super) fn next_chunk(&mut self) -> io::Result<Option<Chunk<'_>>> {
        // Looking a marker further keeps a torn header in one piece.
        if self.peek(HEADER + MARKER.len())?.is_empty() {
            return Ok(None);
        }
        if let Some(length) = self.intact_length()? {
            return Ok(Some(Chunk::Frame(Frame { bytes: self.consume(length) })));
        }
        // The length may be what is damaged, so look for the next marker rather than trust it.
        let rest = &self.buffer[self.start + 1..self.end];
        // Unless the file ends here, the last few bytes may be the start of a marker.
        let undecided = if self.exhausted { 0 } else { MARKER.len() - 1 };
        let length = 1 + memmem::find(rest, &MARKER).unwrap_or(rest.len().saturating_sub(undecided));
        Ok(Some(Chunk::Junk(self.consume(length))))
    }

    /// The length of the frame that starts here, if one does and it is whole.
    fn intact_length(&mut self) -> io::Result<Option<usize>> {
        let Some(&[marker @ .., _kind, _version, a, b, c, d]) = self.peek(HEADER)?.first_chunk::<HEADER>() else {
            return Ok(None);
        };
        let payload = u32::from_le_bytes([a, b, c, d]) as usize;
        if marker != MARKER || payload > MAX_PAYLOAD {
            return Ok(None);
        }
        let length = HEADER + payload + CHECKSUM;
        let mut hasher = self.hasher.clone();
        let ahead = self.peek(length + MARKER.len())?;
        let Some(bytes) = ahead.get(..length) else { return Ok(None) };
        // One checksum in 256 ends with a marker's first byte. A frame torn there must not borrow it from the next.
        if marker_stub(bytes).is_some_and(|stub| ahead[length - stub..].starts_with(&MARKER)) {
            return Ok(None);
        }
        let (covered, checksum) = bytes.split_at(length - CHECKSUM);
        if length > SHORT_FRAME && memmem::find_iter(&covered[1..], &MARKER).nth(MAX_INNER_MARKERS).is_some() {
            return Ok(None);
        }
        #[cfg(test)]
        crate::testing::count_bytes(covered.len());
        hasher.update(covered);
        Ok((hasher.finalize().to_le_bytes() == checksum).then_some(length))
    }

    /// The unconsumed bytes: at least `wanted`, unless the file ends first.
    fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.end - self.start < wanted && !self.exhausted {
            #[cfg(test)]
            crate::testing::count_bytes(self.end - self.start);
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
            // Reading twice what is wanted amortises the copy above.
            self.fill(2 * wanted)?;
        }
        Ok(&self.buffer[self.start..self.end])
    }

    fn fill(&mut self, length: usize) -> io::Result<()> {
        while self.end < length && !self.exhausted {
            // The buffer grows only as bytes arrive, so a false length reserves nothing.
            if self.end == self.buffer.len() {
                self.buffer.resize((2 * self.end).min(length).max(READ_AHEAD), 0);
            }
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn consume(&mut self, count: usize) -> &[u8] {
        self.start += count;
        self.consumed += count as u64;
        &self.buffer[self.start - count..self.start]
    }
}
