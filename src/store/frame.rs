//! Frames: the unit of every append-only file. Each stands alone, so damage costs only the frames that it touches.

use std::io::{self, Read};
use std::ops::Range;

use memchr::memmem;

/// Neither 0xF8 nor 0xFF occurs in UTF-8, so a player's name cannot hold the marker.
const MARKER: [u8; 4] = [0xF8, b'B', b'P', 0xFF];
/// Marker, kind, version, length.
const HEADER: usize = 10;
const CHECKSUM: usize = 4;
/// The longest match takes 13 MB.
const MAX_PAYLOAD: usize = 16 << 20;
const READ_AHEAD: usize = 64 << 10;
/// After damage, a would-be frame that spans more markers than this is not worth a checksum.
/// Without the rule, a file of false headers would take quadratic time.
const MAX_INNER_MARKERS: usize = 8;

/// An intact frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame<'a> {
    pub kind: u8,
    pub version: u8,
    pub payload: &'a [u8],
}

impl Frame<'_> {
    /// The frame as it stands in a file.
    pub(super) fn to_bytes(self) -> Vec<u8> {
        assert!(self.payload.len() <= MAX_PAYLOAD, "the limit on actions keeps every payload under the cap");
        let length = (self.payload.len() as u32).to_le_bytes();
        let mut bytes = [&MARKER[..], &[self.kind, self.version], &length, self.payload].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

/// Reads the intact frames of a file in order, in bounded memory.
pub(super) struct Reader<R> {
    source: R,
    /// `buffer[start..end]` is read but not consumed, and begins at `offset` in the file.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    offset: u64,
    exhausted: bool,
    hasher: crc32fast::Hasher,
    /// The stretches passed over so far.
    pub skipped: Vec<Range<u64>>,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(source: R) -> Self {
        let hasher = crc32fast::Hasher::new();
        Self { source, buffer: Vec::new(), start: 0, end: 0, offset: 0, exhausted: false, hasher, skipped: Vec::new() }
    }

    /// The next intact frame, and the bytes of the file that it takes.
    pub(super) fn next_frame(&mut self) -> io::Result<Option<(Range<u64>, Frame<'_>)>> {
        while !self.peek(HEADER)?.is_empty() {
            if let Some(length) = self.intact_length()? {
                let (start, offset) = (self.start, self.offset);
                self.consume(length);
                let bytes = &self.buffer[start..start + length];
                let frame = Frame { kind: bytes[4], version: bytes[5], payload: &bytes[HEADER..length - CHECKSUM] };
                return Ok(Some((offset..self.offset, frame)));
            }
            // The length may be what is damaged, so look for the next marker rather than trust it.
            let rest = &self.buffer[self.start + 1..self.end];
            let count = 1 + memmem::find(rest, &MARKER).unwrap_or(rest.len().saturating_sub(MARKER.len() - 1));
            match self.skipped.last_mut().filter(|last| last.end == self.offset) {
                Some(last) => last.end += count as u64,
                None => self.skipped.push(self.offset..self.offset + count as u64),
            }
            self.consume(count);
        }
        Ok(None)
    }

    /// The length of the frame that starts here, if one does and it is whole.
    fn intact_length(&mut self) -> io::Result<Option<usize>> {
        let Some(&[marker @ .., _, _, a, b, c, d]) = self.peek(HEADER)?.first_chunk::<HEADER>() else {
            return Ok(None);
        };
        let payload = u32::from_le_bytes([a, b, c, d]) as usize;
        if marker != MARKER || payload > MAX_PAYLOAD {
            return Ok(None);
        }
        let length = HEADER + payload + CHECKSUM;
        let after_damage = self.skipped.last().is_some_and(|last| last.end == self.offset);
        let mut hasher = self.hasher.clone();
        let Some(bytes) = self.peek(length)?.get(..length) else { return Ok(None) };
        let (covered, checksum) = bytes.split_at(length - CHECKSUM);
        if after_damage && memmem::find_iter(&covered[1..], &MARKER).nth(MAX_INNER_MARKERS).is_some() {
            return Ok(None);
        }
        hasher.update(covered);
        Ok((hasher.finalize().to_le_bytes() == checksum).then_some(length))
    }

    /// The unconsumed bytes: at least `wanted`, unless the file ends first.
    fn peek(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.end - self.start < wanted && !self.exhausted {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            // Reading twice what is wanted pays for the copy above.
            while self.end < 2 * wanted && !self.exhausted {
                if self.end == self.buffer.len() {
                    self.buffer.resize((2 * self.end).min(2 * wanted).max(READ_AHEAD), 0);
                }
                match self.source.read(&mut self.buffer[self.end..]) {
                    Ok(count) => (self.end, self.exhausted) = (self.end + count, count == 0),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(&self.buffer[self.start..self.end])
    }

    fn consume(&mut self, count: usize) {
        self.start += count;
        self.offset += count as u64;
    }
}
