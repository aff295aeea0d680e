//! The computer's side of a game.

use morris::play::{Basis, Level, Opponent};
use morris::words::Message;
use morris::{Analysis, Turn, message};

use crate::model::desk::Desk;
use crate::model::game_record::{Backing, GameRecord};
use crate::model::known::Known;
use crate::model::session::context::Context;
use crate::model::session::errands::Pause;
use crate::model::tables::{Hosts, Tables};

/// A search of so many plies has been pause enough.
const DEEP: u8 = 7;

pub struct Computer {
    luck: u64,
    thought: Thought,
    last: Option<Aside>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Thought {
    #[default]
    Nothing,
    /// Perfect does not move until its table has come.
    WaitsForTable,
    /// The search has failed.
    Failed(Message),
}

/// What there is to say about a turn of the computer's.
struct Aside {
    text: Message,
    game: String,
    /// How far the game had got with that turn.
    plies: usize,
}

impl Computer {
    pub(super) fn new(luck: u64) -> Computer {
        Computer { luck, thought: Thought::Nothing, last: None }
    }

    pub fn thought(&self) -> &Thought {
        &self.thought
    }

    /// Whether the top level has a right to the name Perfect in this game.
    pub fn can_be_perfect(desk: &Desk, tables: &dyn Tables) -> bool {
        let record = desk.record();
        let is_complete = tables.is_complete(desk.position().rules());
        record.is_computer_exact() && (is_complete || record.has_whole_tables())
    }

    /// What its last turn rested on, where that was not a table. It stays while the person
    /// answers, so that the panel does not jump.
    pub fn remark(&self, desk: &Desk) -> Option<Message> {
        let Aside { text, game, plies } = self.last.as_ref()?;
        let is_recent = desk.id() == game && (*plies..=plies + 1).contains(&desk.cursor().plies());
        if is_recent { Some(text.clone()) } else { None }
    }

    pub(super) fn advance(&mut self, is_due: bool, cx: &mut Context) {
        self.thought = Thought::Nothing;
        if !is_due {
            return;
        }
        let Known::Ready(analysis) = self.analysis(cx) else { return };
        let seed = self.luck.wrapping_add(u64::from(cx.desk.counters().edits) << 32);
        let mut opponent = Opponent::new(cx.desk.players().level, seed);
        let Some(plan) = opponent.plan_with(&cx.desk.recent_positions(), &analysis) else { return };
        match cx.errands.choose(plan) {
            Known::Waiting => {}
            Known::Failed(cause) => self.thought = Thought::Failed(cause),
            Known::Ready((turn, basis)) => {
                if matches!(basis, Basis::Estimate(DEEP..)) || cx.errands.has_passed(Pause::Reply) {
                    self.play(turn, basis, cx);
                }
            }
        }
    }

    /// What it goes by.
    fn analysis(&mut self, cx: &mut Context) -> Known<Analysis> {
        let is_top_level = cx.desk.players().level == Level::Perfect;
        let analysis = if is_top_level { cx.ranked() } else { cx.measured() };
        if !is_top_level || !Computer::can_be_perfect(cx.desk, cx.tables) {
            let has_given_up = !cx.desk.record().is_computer_exact();
            let is_missing = !cx.outlook.known().is_ready();
            if has_given_up && is_missing && cx.desk.position().rules().is_small() {
                return cx.blind();
            }
            return cx.or_without_tables(analysis);
        }
        let position = cx.desk.position();
        let known = cx.outlook.known().clone();
        match known.and_then(|known| cx.tables.unless_cut_short(&position, known)) {
            Known::Ready(_) => return analysis,
            Known::Waiting if !cx.errands.has_passed(Pause::Mention) => {}
            Known::Waiting | Known::Failed(_) => self.thought = Thought::WaitsForTable,
        }
        Known::Waiting
    }

    fn play(&mut self, turn: Turn, basis: Basis, cx: &mut Context) {
        let rules = cx.desk.position().rules();
        let is_missing =
            !cx.outlook.known().is_ready() || cx.tables.hosts(rules) != Hosts::Answered;
        let backing = match basis {
            Basis::Estimate(_) => Backing::Search,
            _ if cx.tables.is_complete(rules) => Backing::WholeTables,
            _ => Backing::SomeTables,
        };
        cx.desk.reply(turn, backing);
        let text = match basis {
            Basis::FullSearch => {
                message!("computer-full-search")
            }
            Basis::Estimate(_) if is_missing => {
                message!("computer-table-missing")
            }
            Basis::Estimate(_) => message!("computer-no-table"),
            _ => {
                self.last = None;
                return;
            }
        };
        let plies = cx.desk.cursor().plies();
        self.last = Some(Aside { text, game: cx.desk.id().into(), plies });
    }
}
