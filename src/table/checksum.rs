//! CRC-32, as in zlib.

use crate::game::rules::Rules;

/// The checksum of `bytes`, going on from `seed`, which is 0 or an earlier checksum.
pub fn checksum(bytes: &[u8], seed: u32) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(seed);
    hasher.update(bytes);
    hasher.finalize()
}

/// Starts the checksums inside a file, so that its parts are of no use to another game.
pub fn seed(rules: Rules) -> u32 {
    checksum(rules.to_string().as_bytes(), 0)
}

/// `bytes` with their checksum after them.
pub fn sealed(mut bytes: Vec<u8>, seed: u32) -> Vec<u8> {
    bytes.extend(checksum(&bytes, seed).to_le_bytes());
    bytes
}

/// What [`sealed`] was given, if the checksum holds.
pub fn checked(bytes: &[u8], seed: u32) -> Option<&[u8]> {
    let (content, sum) = bytes.split_last_chunk()?;
    if checksum(content, seed) == u32::from_le_bytes(*sum) { Some(content) } else { None }
}
