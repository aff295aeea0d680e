use std::fmt;
use std::str::FromStr;

use crate::game::board::{self, Board};
use crate::game::error::{RulesError, RulesFault};
use crate::game::point::PointSet;
use crate::message;
use crate::text::excerpt;
use crate::words::{Language, Message};

/// A game of the family, before any house rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Three men on a 3×3 board with both diagonals.
    Three,
    /// Four men on 16 points.
    Four,
    /// Five men on 16 points.
    Five,
    /// Six men on 16 points.
    #[default]
    Six,
    /// Nine men on 24 points.
    Nine,
    /// Ten men on 24 points, who may slide before all are placed.
    Lasker,
    /// Twelve men on 24 points with diagonals.
    Morabaraba,
}

impl Game {
    /// Every game, fewest men first.
    pub const ALL: &'static [Game] = &[
        Game::Three,
        Game::Four,
        Game::Five,
        Game::Six,
        Game::Nine,
        Game::Lasker,
        Game::Morabaraba,
    ];

    /// Its name in a game's id, like `nine`.
    pub fn id(self) -> &'static str {
        match self {
            Game::Three => "three",
            Game::Four => "four",
            Game::Five => "five",
            Game::Six => "six",
            Game::Nine => "nine",
            Game::Lasker => "lasker",
            Game::Morabaraba => "morabaraba",
        }
    }

    /// The name that people know it by.
    pub fn name(self) -> &'static str {
        Language::english().plain(&self.name_message())
    }

    /// The same, for any language.
    pub fn name_message(self) -> Message {
        match self {
            Game::Three => message!("game-three"),
            Game::Four => message!("game-four"),
            Game::Five => message!("game-five"),
            Game::Six => message!("game-six"),
            Game::Nine => message!("game-nine"),
            Game::Lasker => message!("game-lasker"),
            Game::Morabaraba => message!("game-morabaraba"),
        }
    }
}

/// Which enemy men a mill may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Removal {
    /// Men in mills are protected, unless all are in mills.
    #[default]
    Standard,
    /// Mills protect nothing.
    Any,
    /// Men in mills are never taken.
    Unmilled,
}

/// A game with its house rules. Its text is the game's id.
///
/// ```
/// use morris::Rules;
///
/// let rules: Rules = "twelve-no-flying".parse()?;
/// assert_eq!(rules.to_string(), "morabaraba-no-flying");
/// assert_eq!(rules.men(), 12);
/// # Ok::<(), morris::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    game: Game,
    flying: bool,
    removal: Removal,
    placing_only: bool,
    full_board_loses: bool,
    /// Lasker's alone, but for the feature `test-rules`.
    pub(crate) slides_while_placing: bool,
}

impl From<Game> for Rules {
    fn from(game: Game) -> Rules {
        Rules {
            game,
            flying: matches!(game, Game::Nine | Game::Lasker | Game::Morabaraba),
            slides_while_placing: game == Game::Lasker,
            ..Rules::default()
        }
    }
}

impl Rules {
    /// Like "Nine men's morris, no flying".
    pub fn name(self) -> String {
        self.name_message().to_string()
    }

    /// The same, for any language.
    pub fn name_message(self) -> Message {
        let is_usual = self.flying == Rules::from(self.game).flying;
        let flying = if is_usual { None } else { Some(self.flying) };
        let removal = match self.removal {
            Removal::Standard => "standard",
            Removal::Any => "any",
            Removal::Unmilled => "unmilled",
        };
        message!(
            "rules-name",
            game = self.game.id(),
            name = self.game.name_message(),
            flying,
            removal,
            placing_only = self.placing_only,
            full_board_loses = self.full_board_loses
        )
    }

    /// The game that the house rules vary.
    #[inline]
    pub fn game(self) -> Game {
        self.game
    }

    /// The board that it is played on.
    #[inline]
    pub fn board(self) -> &'static Board {
        match self.game {
            Game::Three => &board::NINE_POINTS,
            Game::Four | Game::Five | Game::Six => &board::SIXTEEN_POINTS,
            Game::Nine | Game::Lasker => &board::TWENTY_FOUR_POINTS,
            Game::Morabaraba => &board::WITH_DIAGONALS,
        }
    }

    /// How many men each side starts with.
    pub fn men(self) -> u8 {
        match self.game {
            Game::Three => 3,
            Game::Four => 4,
            Game::Five => 5,
            Game::Six => 6,
            Game::Nine => 9,
            Game::Lasker => 10,
            Game::Morabaraba => 12,
        }
    }

    /// Whether a side with three men may move to any empty point.
    #[inline]
    pub fn flying(self) -> bool {
        self.flying
    }

    /// Which men a mill may take.
    pub fn removal(self) -> Removal {
        self.removal
    }

    /// Whether the game ends, by counting men, after the last placement.
    #[inline]
    pub fn placing_only(self) -> bool {
        self.placing_only
    }

    /// Whether the side to move has lost on a full board, which otherwise draws.
    #[inline]
    pub fn full_board_loses(self) -> bool {
        self.full_board_loses
    }

    /// Whether the game has 9 or 16 points: it is solved in a moment, into one small file.
    pub fn is_small(self) -> bool {
        self.board().size() <= 16
    }

    /// These rules with flying on or off.
    pub fn with_flying(self, flying: bool) -> Rules {
        Rules { flying, ..self }
    }

    /// These rules with another removal rule.
    pub fn with_removal(self, removal: Removal) -> Rules {
        Rules { removal, ..self }
    }

    /// These rules with or without the sliding phase.
    ///
    /// # Errors
    ///
    /// Lasker morris has no placing-only form.
    pub fn with_placing_only(self, placing_only: bool) -> Result<Rules, RulesError> {
        if placing_only && self.slides_while_placing() {
            return Err(RulesFault::NoPlacingOnly(self.game).into());
        }
        Ok(Rules { placing_only, ..self })
    }

    /// These rules with a full board that loses for the side to move, or that draws.
    ///
    /// # Errors
    ///
    /// Only Morabaraba has enough men to fill its board.
    pub fn with_full_board_loses(self, full_board_loses: bool) -> Result<Rules, RulesError> {
        if full_board_loses && self.game != Game::Morabaraba {
            return Err(RulesFault::NoFullBoard(self.game).into());
        }
        Ok(Rules { full_board_loses, ..self })
    }

    /// Whether a side may slide while it still has men in hand.
    #[inline]
    pub fn slides_while_placing(self) -> bool {
        self.slides_while_placing
    }

    /// Those of `men` that an enemy mill may take.
    #[inline]
    pub(crate) fn removable(self, men: PointSet) -> PointSet {
        let loose = men - self.board().milled(men);
        match self.removal {
            Removal::Any => men,
            Removal::Standard if loose.is_empty() => men,
            Removal::Standard | Removal::Unmilled => loose,
        }
    }

    /// Another game that has some of this one's slices, and whose tables answer for those.
    pub fn lender(self) -> Option<Rules> {
        match self.game {
            Game::Lasker => Some(Rules { game: Game::Nine, slides_while_placing: false, ..self }),
            _ if self.full_board_loses => Some(Rules { full_board_loses: false, ..self }),
            _ => None,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game.id())?;
        if self.flying != Rules::from(self.game).flying {
            f.write_str(if self.flying { "-flying" } else { "-no-flying" })?;
        }
        f.write_str(match self.removal {
            Removal::Standard => "",
            Removal::Any => "-take-any",
            Removal::Unmilled => "-take-unmilled",
        })?;
        if self.placing_only {
            f.write_str("-placing-only")?;
        }
        if self.full_board_loses {
            f.write_str("-full-board-loses")?;
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let id = text.trim().to_ascii_lowercase();
        let (name, mut rest) = id.split_at(id.find('-').unwrap_or(id.len()));
        let name = if name == "twelve" { "morabaraba" } else { name };
        let Some(&game) = Game::ALL.iter().find(|game| game.id() == name) else {
            return Err(RulesFault::UnknownGame(excerpt(text)).into());
        };

        let mut rules = Rules::from(game);
        if take(&mut rest, "-flying") {
            rules.flying = true;
        } else if take(&mut rest, "-no-flying") {
            rules.flying = false;
        }
        if take(&mut rest, "-take-any") {
            rules.removal = Removal::Any;
        } else if take(&mut rest, "-take-unmilled") {
            rules.removal = Removal::Unmilled;
        }
        let placing_only = take(&mut rest, "-placing-only");
        let full_board_loses = take(&mut rest, "-full-board-loses");
        if !rest.is_empty() {
            let fault = RulesFault::UnknownHouseRule { id: excerpt(text), rest: excerpt(rest) };
            return Err(fault.into());
        }
        rules.with_placing_only(placing_only)?.with_full_board_loses(full_board_loses)
    }
}

/// Takes `house_rule` off the front of `rest`, if it is there.
fn take(rest: &mut &str, house_rule: &str) -> bool {
    let Some(tail) = rest.strip_prefix(house_rule) else { return false };
    *rest = tail;
    true
}
