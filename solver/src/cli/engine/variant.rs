//! Sanmill's options for the rules, and the game that they name together.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, bail};
use morris::{Game, Removal, Rules};

use super::words::{number, switch};

/// The values of `BoardFullAction` that we play.
const WHITE_LOSES: u32 = 0;
const DRAWN: u32 = 4;

/// The value of an option.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Switch(bool),
    Number(u32),
}

/// The rules that we play in one way alone.
const FIXED: [(&str, Setting); 12] = [
    ("MayRemoveMultiple", Setting::Switch(false)),
    ("RestrictRepeatedMillsFormation", Setting::Switch(false)),
    ("FlyPieceCount", Setting::Number(3)),
    ("PiecesAtLeastCount", Setting::Number(3)),
    ("IsDefenderMoveFirst", Setting::Switch(false)),
    ("OneTimeUseMill", Setting::Switch(false)),
    ("MillFormationActionInPlacingPhase", Setting::Number(0)),
    ("StalemateAction", Setting::Number(0)),
    ("StopPlacingWhenTwoEmptySquares", Setting::Switch(false)),
    ("CustodianCaptureEnabled", Setting::Switch(false)),
    ("InterventionCaptureEnabled", Setting::Switch(false)),
    ("LeapCaptureEnabled", Setting::Switch(false)),
];

/// A client sets one option at a time, so in between they may name no game.
pub struct Variant {
    /// The game on the command line. It gives the board's size, and all that no option names.
    given: Rules,
    men: u32,
    diagonals: bool,
    slides_while_placing: bool,
    flying: bool,
    takes_any: bool,
    full_board: u32,
    /// Those of [`FIXED`] that are set otherwise.
    unplayed: BTreeMap<&'static str, Setting>,
}

impl Variant {
    pub fn new(given: Rules) -> Variant {
        let draws_when_full = given.game() == Game::Morabaraba && !given.full_board_loses();
        Variant {
            given,
            men: given.men().into(),
            diagonals: has_diagonals(given.game()),
            slides_while_placing: given.slides_while_placing(),
            flying: given.flying(),
            takes_any: given.removal() == Removal::Any,
            full_board: if draws_when_full { DRAWN } else { WHITE_LOSES },
            unplayed: BTreeMap::new(),
        }
    }

    /// What follows `option name` for each option that chooses among our games.
    pub fn declarations(&self) -> [String; 6] {
        [
            format!("PiecesCount type spin default {} min 3 max 12", self.men),
            format!("HasDiagonalLines type check default {}", self.diagonals),
            format!("MayMoveInPlacingPhase type check default {}", self.slides_while_placing),
            format!("MayFly type check default {}", self.flying),
            format!("MayRemoveFromMillsAlways type check default {}", self.takes_any),
            format!("BoardFullAction type spin default {} min 0 max 4", self.full_board),
        ]
    }

    /// Sets the option called `name`, and says whether that is one of these.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool> {
        match name.to_ascii_lowercase().as_str() {
            "piecescount" | "piececount" => self.men = number(name, value)?,
            "hasdiagonallines" => self.diagonals = switch(name, value)?,
            "maymoveinplacingphase" => self.slides_while_placing = switch(name, value)?,
            "mayfly" => self.flying = switch(name, value)?,
            "mayremovefrommillsalways" => self.takes_any = switch(name, value)?,
            "boardfullaction" => self.full_board = number(name, value)?,
            _ => return self.set_fixed(name, value),
        }
        Ok(true)
    }

    fn set_fixed(&mut self, name: &str, value: &str) -> Result<bool> {
        let found = FIXED.into_iter().find(|(fixed, _)| fixed.eq_ignore_ascii_case(name));
        let Some((name, played)) = found else { return Ok(false) };
        let setting = match played {
            Setting::Switch(_) => Setting::Switch(switch(name, value)?),
            Setting::Number(_) => Setting::Number(number(name, value)?),
        };
        if setting != played {
            self.unplayed.insert(name, setting);
            bail!("{name} {setting} is a rule that we do not play: no move until it is {played}");
        }
        self.unplayed.remove(name);
        Ok(true)
    }

    /// The game that the options name, or why we do not play it.
    pub fn rules(&self) -> Result<Rules> {
        if let Some((name, setting)) = self.unplayed.first_key_value() {
            bail!("{name} {setting} is a rule that we do not play");
        }
        let game = self.game()?;
        let removal = match self.given.removal() {
            _ if self.takes_any => Removal::Any,
            Removal::Any => Removal::Standard,
            other => other,
        };
        // No other game has the men to fill its board.
        let fills_board = game == Game::Morabaraba;
        if fills_board && !matches!(self.full_board, WHITE_LOSES | DRAWN) {
            bail!("BoardFullAction {} is a rule that we do not play", self.full_board);
        }
        let rules = Rules::from(game).with_flying(self.flying).with_removal(removal);
        let rules = rules.with_placing_only(self.given.placing_only())?;
        Ok(rules.with_full_board_loses(fills_board && self.full_board == WHITE_LOSES)?)
    }

    fn game(&self) -> Result<Game> {
        let points = self.given.board().points().count();
        let is_named = |&game: &Game| {
            let plain = Rules::from(game);
            plain.board().points().count() == points
                && u32::from(plain.men()) == self.men
                && has_diagonals(game) == self.diagonals
                && plain.slides_while_placing() == self.slides_while_placing
        };
        Game::ALL.iter().copied().find(is_named).with_context(|| {
            format!(
                "on {points} points we play no game with PiecesCount {}, HasDiagonalLines {} and \
                 MayMoveInPlacingPhase {}",
                self.men, self.diagonals, self.slides_while_placing
            )
        })
    }
}

fn has_diagonals(game: Game) -> bool {
    matches!(game, Game::Three | Game::Morabaraba)
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Setting::Switch(is_on) => is_on.fmt(f),
            Setting::Number(number) => number.fmt(f),
        }
    }
}
