//! Trains a game's net on its tables.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use fastrand::Rng;
use morris::Rules;
use morris::internal::{Layout, Row, Stance};
use morris::play::Evaluator;
use morris::table::{Folder, Slice};
use rayon::prelude::*;

use super::event::Event;
use super::files;
use super::tables::Tables;
use crate::error::SolveError;
use crate::training::{Example, Games, Learner, Picking};

/// A first net guides the games from which the second learns. It gets so small a part of the work.
const FIRST_PART: usize = 100;
const FIRST_PASSES: usize = 24;
/// One probe takes about as long as reading so many slots of a whole slice.
const SLOTS_PER_PROBE: u64 = 100_000;
/// The same for one of a bunch.
const SLOTS_PER_BUNCHED_PROBE: u64 = 5_000;

/// How to train a net. The same tables and seed give the same net.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Training {
    seed: u64,
    positions: usize,
    passes: usize,
}

impl Training {
    /// On so many `positions`, each of which is shown in so many `passes`.
    pub fn new(positions: usize, passes: usize) -> Training {
        Training { seed: 1, positions: positions.max(1), passes: passes.max(1) }
    }

    /// The name of the file with the game's own net.
    ///
    /// # Errors
    ///
    /// The game has none, or goes by that of another.
    pub fn file(rules: Rules) -> Result<String, SolveError> {
        let is_own = |name: &String| *name == format!("{rules}.net");
        Evaluator::file(rules).filter(is_own).ok_or(SolveError::NoNet(rules))
    }

    /// With other luck.
    pub fn seed(self, seed: u64) -> Training {
        Training { seed, ..self }
    }
}

impl Tables {
    /// Trains the game's net, writes its [file](Training::file) to the folder `out`, and returns
    /// its length. It learns only from what the tables have.
    ///
    /// # Errors
    ///
    /// The game has no net of its own, the tables cover none of its play, the memory is too small,
    /// or a file cannot be read or written.
    pub fn train(
        &self,
        training: Training,
        out: impl AsRef<Path>,
        mut report: impl FnMut(Event),
    ) -> Result<u64, SolveError> {
        let rules = self.rules();
        let name = Training::file(rules)?;
        let out = Folder::new(out.as_ref());
        files::make(&out, "")?;

        let rng = &mut Rng::with_seed(training.seed);
        let counting = Evaluator::by_counting();
        let games = Games { rules, guide: &counting, picking: Picking::Bunches };
        let stances = games.positions(training.positions.div_ceil(FIRST_PART), rng);
        let examples = self.by_probing(&stances)?;
        let first_net = self.learn(examples, FIRST_PASSES * stances.len(), rng, |_| {})?;
        let guide = Evaluator::from_bytes(rules, &first_net)?;

        let slots: u64 = self.entries.iter().map(|entry| self.slots(entry.slice)).sum();
        let pays_to_read = slots / SLOTS_PER_BUNCHED_PROBE < training.positions as u64;
        let picking = if pays_to_read { Picking::Singles } else { Picking::Bunches };
        let games = Games { rules, guide: &guide, picking };
        let stances = games.positions(training.positions, rng);
        let examples =
            if pays_to_read { self.by_slice(stances)? } else { self.by_probing(&stances)? };
        let lessons = training.positions.saturating_mul(training.passes);
        let net = self.learn(examples, lessons, rng, |done| report(Event::Progress(done, None)))?;
        files::write(&out, &name, |file| file.write_all(&net))
    }

    /// The file of a net that has had so many `lessons`.
    fn learn(
        &self,
        mut examples: Vec<Example>,
        lessons: usize,
        rng: &mut Rng,
        report: impl FnMut(f32),
    ) -> Result<Vec<u8>, SolveError> {
        if examples.is_empty() {
            return Err(SolveError::NothingToLearn(self.rules()));
        }
        let mut learner = Learner::new(self.rules(), rng)?;
        learner.learn(&mut examples, lessons, rng, report);
        Ok(learner.file())
    }

    /// Those of `stances` that the tables cover, with their values.
    fn by_slice(&self, stances: Vec<Stance>) -> Result<Vec<Example>, SolveError> {
        let mut examples = Vec::with_capacity(stances.len());
        let mut by_slice = BTreeMap::<Slice, Vec<Stance>>::new();
        for stance in stances {
            by_slice.entry(stance.slice()).or_default().push(stance);
        }
        for (slice, stances) in by_slice {
            if self.entry(slice).is_err() {
                continue;
            }
            if stances.len() as u64 * SLOTS_PER_PROBE < self.slots(slice) {
                examples.extend(self.by_probing(&stances)?);
            } else {
                examples.extend(self.by_reading(slice, &stances)?);
            }
        }
        Ok(examples)
    }

    fn by_probing(&self, stances: &[Stance]) -> Result<Vec<Example>, SolveError> {
        let probe = |&stance: &Stance| {
            let layout = Layout::new(self.rules(), stance.slice());
            let value = self.tablebase().value(&layout.position(stance.men[0], stance.men[1]))?;
            Ok(value.map(|value| Example::new(stance, value)))
        };
        stances.par_iter().map(probe).filter_map(Result::transpose).collect()
    }

    fn by_reading(&self, slice: Slice, stances: &[Stance]) -> Result<Vec<Example>, SolveError> {
        let values = self.whole_slice(slice)?;
        let read = |&stance: &Stance| {
            let row = Row::of(self.rules(), stance.men[0]);
            Example::new(stance, values.get(values.layout().slot(&row, stance.men[1])))
        };
        Ok(stances.par_iter().map(read).collect())
    }
}
