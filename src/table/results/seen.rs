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

    #[inline(always)]
    pub fn kind(self) -> usize {
        self.kind.into()
    }

    /// How much better those slots were than the net expected.
    #[inline(always)]
    pub fn surprise(self) -> i32 {
        self.surprise.into()
    }

    #[inline(always)]
    pub fn note(&mut self, outcome: Outcome, surprise: i8) {
        self.kind = NEXT[outcome as usize][usize::from(self.kind % 32)];
        self.surprise = self.surprise.saturating_add(surprise);
    }
}
