use crate::table::results::row::Neighbours;

/// How good the earlier slots of a row were that share all but one of the other side's men.
#[derive(Clone, Copy, Default)]
pub struct Nearby {
    /// Their mean level, of which the last slot makes three quarters.
    level: Option<u8>,
    surprise: i8,
}

/// How good a slot is among those of its slice, from 0 to 255, and how much better than expected.
#[derive(Clone, Copy)]
pub struct Standing {
    pub level: u8,
    pub surprise: i8,
}

impl Neighbours for Nearby {
    type Note = Standing;

    #[inline(always)]
    fn kind(self) -> usize {
        self.level.map_or(0, |level| 1 + usize::from(level / 10))
    }

    #[inline(always)]
    fn surprise(self) -> i32 {
        self.surprise.into()
    }

    #[inline(always)]
    fn note(&mut self, Standing { level, surprise }: Standing) {
        let earlier = self.level.unwrap_or(level);
        self.level = Some(((u16::from(earlier) + 3 * u16::from(level)) / 4) as u8);
        self.surprise = self.surprise.saturating_add(surprise);
    }
}
