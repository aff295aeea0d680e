//! Writes a review into its record.

use super::{Judgement, Review, Why};
use crate::game::{Outcome, Turn, Value};
use crate::record::{NodeId, Record};
use crate::table::{TableError, Tablebase};

/// A variation shows at most so many plies of a win.
const LINE_PLIES: usize = 15;

/// What a review adds to a comment stands between these, so that a later one can replace it.
const BRACKETS: [&str; 2] = ["[Review: ", "]"];

/// What there is to write at one mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    mistake: Judgement,
    /// Like "This gives up the draw: it loses a man in 3 moves. e1 would have held."
    reason: String,
    better_line: Vec<Turn>,
}

impl Annotation {
    /// `None` unless the turn is a mistake.
    ///
    /// # Errors
    ///
    /// As for [`Review::of`].
    pub fn of(table: &Tablebase, mistake: Judgement) -> Result<Option<Annotation>, TableError> {
        let before = mistake.played().position();
        let Some(why) = Why::of(table, &before, mistake.played().turn())? else { return Ok(None) };
        let reason = why.comment().to_string();
        let rest = table.best_line_within(&before.after(why.better()), LINE_PLIES - 1)?;
        let mut better_line = vec![why.better()];
        better_line.extend(rest.into_iter().map(|(_, turn)| turn));
        Ok(Some(Annotation { mistake, reason, better_line }))
    }
}

impl Review {
    /// `record`, with each mistake of this review marked `?`, or `??` where it turns a win into a
    /// loss. A comment gives the reason, and a variation the better line. All that `record` holds
    /// is kept, but for the comments of an earlier review. Variations that would make it too long to read back are
    /// left out.
    ///
    /// ```
    /// use morris::review::Review;
    /// use morris::{Position, Tablebase, record};
    ///
    /// let table = Tablebase::open_folder("six".parse()?, "assets")?;
    /// let game = record::read_moves(Position::start(table.rules()), "a5 b2").into_record()?;
    /// let annotated = Review::of(&table, &game)?.annotate(&table, &game)?;
    /// assert!(annotated.to_string().contains("b2?"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Review::of`].
    pub fn annotate(&self, table: &Tablebase, record: &Record) -> Result<Record, TableError> {
        let mut annotations = Vec::new();
        for &mistake in self.judgements().iter().filter(|judgement| judgement.is_mistake()) {
            annotations.extend(Annotation::of(table, mistake)?);
        }
        Ok(self.annotate_with(record, &annotations))
    }

    /// Whether `record` has been [annotated](Review::annotate).
    pub fn is_written_in(record: &Record) -> bool {
        record.root().comment().contains(BRACKETS[0])
    }

    /// The same as [`Review::annotate`], for callers that get the `annotations` one at a time.
    pub fn annotate_with(&self, record: &Record, annotations: &[Annotation]) -> Record {
        let mut marked = record.clone();
        let mut lines = Vec::new();
        set_comment(&mut marked, NodeId::ROOT, &self.summary());
        for Annotation { mistake, reason, better_line } in annotations {
            let played = mistake.played();
            let Some(node) = record.node(played.node()) else { continue };
            if node.played() != Some(played) {
                continue;
            }
            let Some(before) = node.parent() else { continue };
            let got = mistake.value().map(Value::outcome);
            let is_grave = mistake.had() == Some(Outcome::Win) && got == Some(Outcome::Loss);
            marked.mark_as_mistake(played.node(), is_grave);
            set_comment(&mut marked, played.node(), reason);
            lines.push((before.id(), better_line));
        }
        let mut varied = marked.clone();
        for (before, line) in lines {
            let mut at = before;
            for &turn in line {
                at = varied.add(at, turn).unwrap_or(at);
            }
        }
        if varied.check_limits().is_ok() { varied } else { marked }
    }
}

/// Puts `text` in place of what an earlier review said there, or else after the comment.
fn set_comment(record: &mut Record, id: NodeId, text: &str) {
    let [open, close] = BRACKETS;
    let known = record.node(id).map_or("", |node| node.comment().trim());
    let whole = if let Some((before, rest)) = known.split_once(open)
        && let Some((_, after)) = rest.split_once(close)
    {
        format!("{} {open}{text}{close}{after}", before.trim_end())
    } else {
        format!("{known} {open}{text}{close}")
    };
    let _ = record.set_comment(id, whole.trim_start());
}
