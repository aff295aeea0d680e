//! `solver engine`. `docs/engine.md` has the protocol.

mod answer;
mod command;
mod game_text;
mod go;
mod inbox;
mod options;
mod score;
mod variant;
mod words;

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use morris::play::{Level, Opponent, Ranking};
use morris::record::EngineLine;
use morris::{Game, Rules};

use self::command::Command;
use self::game_text::GameText;
use self::go::Go;
use self::inbox::Inbox;
use self::options::Options;
use crate::output::Output;
use crate::shelf::Shelf;

/// As long as the page thinks.
const MOVE_TIME: Duration = Duration::from_millis(600);

#[derive(clap::Args)]
pub struct Args {
    /// A game's id, like six, nine or five-flying
    #[arg(default_value_t = Game::Nine.into())]
    game: Rules,
}

struct Engine<'a> {
    shelf: Shelf<'a>,
    options: Options,
    /// `None` after a position that could not be read.
    text: Option<GameText>,
    /// That text, as it was last played.
    line: Option<EngineLine>,
}

pub fn run(Args { game }: Args, folder: &Path, output: &mut Output) -> Result<()> {
    let out = output.raw("the engine's protocol")?;
    let mut inbox = Inbox::listen();
    let mut engine = Engine {
        shelf: Shelf::new(folder),
        options: Options::new(game),
        text: Some(GameText::start()),
        line: None,
    };
    engine.open_tables()?;
    loop {
        match inbox.next() {
            Command::Uci => {
                writeln!(out, "id name Morris {} ({game})", env!("CARGO_PKG_VERSION"))?;
                Options::declare(game, out)?;
                writeln!(out, "uciok")?;
            }
            Command::IsReady => {
                if let Err(cause) = engine.open_tables() {
                    answer::write_fault(out, &cause)?;
                }
                writeln!(out, "readyok")?;
            }
            Command::Position(text) => {
                engine.set_text(Some(text));
                if let Err(cause) = engine.line() {
                    answer::write_fault(out, &cause)?;
                }
            }
            Command::BadPosition(cause) => {
                engine.set_text(None);
                answer::write_fault(out, &cause)?;
            }
            Command::SetOption { name, value } => {
                if let Err(cause) = engine.options.set(&name, &value) {
                    answer::write_fault(out, &cause)?;
                }
            }
            Command::Go(go) => engine.answer_go(&go, &mut inbox, out)?,
            Command::Eval => match engine.eval() {
                Ok(answer) => writeln!(out, "{answer}")?,
                Err(cause) => {
                    answer::write_fault(out, &cause)?;
                    writeln!(out, "info eval none")?;
                }
            },
            Command::Bad(cause) => answer::write_fault(out, &cause)?,
            Command::Stop => {}
            Command::Quit | Command::EndOfInput => return Ok(()),
        }
        out.flush()?;
    }
}

impl Engine<'_> {
    /// A small game may have to be solved, which is best done before the clock runs.
    fn open_tables(&mut self) -> Result<()> {
        self.shelf.table(self.options.variant.rules()?)?;
        Ok(())
    }

    fn set_text(&mut self, text: Option<GameText>) {
        self.text = text;
        self.line = None;
    }

    /// The game so far, under the rules that the options name now.
    fn line(&mut self) -> Result<&EngineLine> {
        let rules = self.options.variant.rules()?;
        let line = match self.line.take() {
            Some(line) if line.position().rules() == rules => line,
            _ => self.text.as_ref().context("there is no valid position")?.play(rules)?,
        };
        Ok(self.line.insert(line))
    }

    fn eval(&mut self) -> Result<String> {
        let line = self.line()?.clone();
        answer::eval(&line, self.shelf.table(line.position().rules())?)
    }

    /// Whatever is wrong, the client gets its `bestmove`.
    fn answer_go(&mut self, go: &Go, inbox: &mut Inbox, out: &mut impl Write) -> Result<()> {
        if let Some(cause) = &go.fault {
            answer::write_fault(out, cause)?;
        }
        let answer = self.go(go, inbox, out).unwrap_or_else(|error| answer::failure(&error));
        if go.is_infinite {
            inbox.wait_for_stop(out);
        }
        Ok(writeln!(out, "{answer}")?)
    }

    /// The lines of the answer, of which the last is `bestmove`.
    fn go(&mut self, go: &Go, inbox: &mut Inbox, out: &mut impl Write) -> Result<String> {
        let began = Instant::now();
        let line = self.line()?.clone();
        let position = line.position();
        let table = self.shelf.table(position.rules())?;
        let Options { level, move_time, shuffles, draws, .. } = self.options;
        let mut analysis = match level {
            Level::Perfect => table.analyse(&position)?,
            _ => table.measure(&position, table.analyse_without_traps(&position)?)?,
        };
        if line.is_pending() {
            analysis = analysis.among(&position, &line.choices());
        } else if position.end().is_none()
            && draws.ending(line.positions(), analysis.value()).is_some()
        {
            return Ok("bestmove draw".into());
        }

        let time = go.time(position.mover(), move_time);
        let mut stop = || began.elapsed() >= time || inbox.says_stop(go, began, out);
        let mut ranking = Ranking::new(position, analysis);
        if level == Level::Perfect {
            ranking.go_on(table, &mut stop)?;
        }
        let seed = if shuffles { fastrand::u64(..) } else { 0 };
        let mut opponent = Opponent::new(level, seed);
        let Some(plan) = opponent.plan_with(line.positions(), ranking.analysis()) else {
            return Ok("bestmove none".into());
        };
        let choice = plan.no_deeper_than(go.depth()).search(table, &mut stop);
        Ok(answer::of(table, &line, ranking.analysis(), choice, go.top))
    }
}
