//! The limit on a list's size.

use crate::Error;
use crate::words::problems::TOO_LARGE;

/// The size of the largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// Refuses a file of `bytes` bytes if that is past [`MAX_BYTES`].
pub fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES as u64 { Err(TOO_LARGE.error()) } else { Ok(()) }
}
