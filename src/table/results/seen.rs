use super::row::Neighbours;
use crate::game::value::Outcome;

/// How the earlier slots of a row came out that share all but one of the other side's men.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    /// The losses, draws and wins, each counted up to 2, as digits in base 3.
    kind: u8,
    surprise: i8,
}

/// For each result, the kind that follows each kind.
static NEXT: [[u8; 32]; 3] = {
    let mut next = [[0; 32]; 3];
    let mut nth = 0;
    while nth < 3 * Seen::KINDS {
        let outcome = nth / Seen::KINDS;
        let kind = (nth % Seen::KINDS) as u8;
        let digit = 3_u8.pow(outcome as u32);
        next[outcome][kind as usize] = if kind / digit % 3 < 2 { kind + digit } else { kind };
        nth += 1;
    }
    next
};

impl Seen {
    pub const KINDS: usize = 27;
}

impl Neighbours for Seen {
    type Note = (Outcome, i8);

    #[inline(always)]
    fn kind(self) -> usize {
        self.kind.into()
    }

    #[inline(always)]
    fn surprise(self) -> i32 {
        self.surprise.into()
    }

    #[inline(always)]
    fn note(&mut self, (outcome, surprise): (Outcome, i8)) {
        self.kind = NEXT[outcome as usize][usize::from(self.kind % 32)];
        self.surprise = self.surprise.saturating_add(surprise);
    }
}
