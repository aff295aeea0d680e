//! Where a slice's values are and how they are coded, and the byte by which a directory says so.

use super::results::coding::Coding;
use super::scale::Scale;
use super::slice::Slice;
use crate::game::rules::Rules;

/// What a folder holds of a game. It has only one kind, since both have the same main file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FolderKind {
    /// Every slice that it lists has its distances.
    Full,
    /// The result of every position that a game can reach, and some of the distances.
    Results,
}

/// How stored values are coded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// A byte a slot, in deflated blocks.
    Deflate(Scale),
    /// A byte a slot and then the far distances, in blocks of Zstandard.
    Zstd,
    /// Only the results, by the odds that a net gives them.
    Results(Coding),
    /// How long the wins and losses among such results take.
    Progress(Coding),
}

impl Encoding {
    /// Its coding, if it goes by a net.
    #[inline]
    pub fn coding(mut self) -> Option<Coding> {
        self.coding_mut().copied()
    }

    #[inline]
    pub(super) fn coding_mut(&mut self) -> Option<&mut Coding> {
        match self {
            Encoding::Results(coding) | Encoding::Progress(coding) => Some(coding),
            Encoding::Deflate(_) | Encoding::Zstd => None,
        }
    }
}

/// Where the values of a directory's entry are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// They are not stored, so a probe looks ahead: in a results folder, for the result alone.
    Nowhere(FolderKind),
    /// In the file that has the entry.
    Here(Encoding),
    /// In the slice's own file, whose directory says how they are coded. They have distances.
    SliceFile,
    /// In the slice's `.png` file, whose directory a probe need not read.
    PackedFile(Encoding),
}

impl Place {
    /// What `code` stands for, unless it is newer than this program. The [`Coding`] of results
    /// comes later in a directory, and is blank here.
    pub(super) fn from_code(code: u8, rules: Rules) -> Option<Place> {
        let results = Encoding::Results(Coding::default());
        let progress = Encoding::Progress(Coding::default());
        Some(match code {
            0 | 9 => Place::Nowhere(FolderKind::Full),
            1 => Place::Here(Encoding::Deflate(Scale::Moves)),
            2 => Place::Here(Encoding::Deflate(Scale::Plies)),
            3 => Place::SliceFile,
            4 => Place::Nowhere(FolderKind::Results),
            5 => Place::PackedFile(Encoding::Deflate(Scale::of(rules))),
            6 => Place::Here(results),
            7 => Place::PackedFile(results),
            8 => Place::Here(Encoding::Zstd),
            10 => Place::Here(progress),
            11 => Place::PackedFile(progress),
            _ => return None,
        })
    }

    /// The code for `slice` in this place, if the format has one.
    pub(super) fn code(self, rules: Rules, slice: Slice) -> Option<u8> {
        Some(match self {
            Place::Nowhere(FolderKind::Full) if slice.is_last_placement(rules) => 0,
            Place::Here(Encoding::Deflate(Scale::Moves)) => 1,
            Place::Here(Encoding::Deflate(Scale::Plies)) => 2,
            Place::SliceFile => 3,
            Place::Nowhere(FolderKind::Results) => 4,
            Place::PackedFile(Encoding::Deflate(_)) => 5,
            Place::Here(Encoding::Results(_)) => 6,
            Place::PackedFile(Encoding::Results(_)) => 7,
            Place::Here(Encoding::Zstd) => 8,
            Place::Nowhere(FolderKind::Full) => 9,
            Place::Here(Encoding::Progress(_)) => 10,
            Place::PackedFile(Encoding::Progress(_)) => 11,
            Place::PackedFile(Encoding::Zstd) => return None,
        })
    }

    /// How the values are coded, where the entry says.
    #[inline]
    pub fn encoding(self) -> Option<Encoding> {
        match self {
            Place::Here(encoding) | Place::PackedFile(encoding) => Some(encoding),
            Place::Nowhere(_) | Place::SliceFile => None,
        }
    }

    /// How results or progress are coded, if that is what is stored.
    #[inline]
    pub fn coding(self) -> Option<Coding> {
        self.encoding()?.coding()
    }

    pub(super) fn coding_mut(&mut self) -> Option<&mut Coding> {
        match self {
            Place::Here(encoding) | Place::PackedFile(encoding) => encoding.coding_mut(),
            Place::Nowhere(_) | Place::SliceFile => None,
        }
    }

    /// Whether progress is stored.
    pub fn is_progress(self) -> bool {
        matches!(self.encoding(), Some(Encoding::Progress(_)))
    }

    /// Whether the values are in the file that has the entry.
    pub fn is_here(self) -> bool {
        matches!(self, Place::Here(_))
    }

    /// Whether the values are in the slice's `.png` file.
    pub fn is_packed_file(self) -> bool {
        matches!(self, Place::PackedFile(_))
    }

    /// Whether the values are not stored, and follow with their distances from the next ones.
    #[inline]
    pub fn is_derived(self) -> bool {
        matches!(self, Place::Nowhere(FolderKind::Full))
    }

    /// Whether a probe gets distances as well as results.
    #[inline]
    pub fn has_distances(self) -> bool {
        match self {
            Place::Nowhere(kind) => kind == FolderKind::Full,
            Place::SliceFile => true,
            Place::Here(encoding) | Place::PackedFile(encoding) => encoding.coding().is_none(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_code_is_written_as_it_is_read_and_the_next_is_unknown() {
        let nine: Rules = "nine".parse().unwrap();
        let last_placement: Slice = "8-9-1-0".parse().unwrap();
        let endgame: Slice = "3-4".parse().unwrap();
        for code in 0..=11 {
            let slice = if code == 0 { last_placement } else { endgame };
            let place = Place::from_code(code, nine).unwrap();
            assert_eq!(place.code(nine, slice), Some(code));
        }
        assert_eq!(Place::from_code(12, nine), None);
    }
}
