//! All that goes to standard error. It may have been closed, which must not stop the work.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use bytesize::ByteSize;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use morris::table::Slice;
use morris_solver::Event;

/// The bar counts in so many steps.
const STEPS: u64 = 1000;

pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Shows how far a long task is: a bar on a terminal, and lines in a log.
pub struct Progress {
    /// What is done to a slice, a move or a game: "solved".
    verb: &'static str,
    bar: ProgressBar,
}

impl Progress {
    pub fn new(verb: &'static str) -> Progress {
        let style = ProgressStyle::with_template("{elapsed_precise} {bar:32} {msg}");
        Progress {
            verb,
            bar: ProgressBar::new(STEPS).with_style(style.expect("the template is valid")),
        }
    }

    pub fn show(&self, event: Event) {
        let size = |bytes| ByteSize(bytes).display().si();
        let line = match event {
            Event::Progress(share, slice) => return self.reach(share, slice),
            Event::Needs { memory, disk } => {
                // What came before was the check of earlier work, which says nothing of the rest.
                self.bar.reset_elapsed();
                format!(
                    "This needs up to {} of memory, and up to about {} of disk.",
                    size(memory),
                    size(disk)
                )
            }
            Event::Resuming(slices) => {
                format!("Going on after the {slices} slices that were checked.")
            }
            Event::Remaking(error) => format!("warning: {error}; making it again"),
            Event::Unlisting(error) => format!("warning: {error}; taking it off the list"),
            Event::Leaving(error) => {
                format!("warning: {error}; it is left as it is, since it was not asked for")
            }
            _ => return,
        };
        self.bar.suspend(|| say(line));
    }

    /// A log gets a line for each slice, or else for each tenth of the work.
    pub fn reach(&self, share: f32, slice: Option<Slice>) {
        let before = self.bar.position();
        let now = (share * STEPS as f32) as u64;
        if slice.is_none() && now == before {
            return;
        }
        if before == 0 {
            self.bar.enable_steady_tick(Duration::from_secs(1));
        }
        let mut message = format!("{:3.0}% {}", share * 100.0, self.verb);
        if let Some(slice) = slice {
            message += &format!(" {slice}");
        }
        // The first slices are too small to say much about the rest.
        if now >= 2 {
            let left = self.bar.elapsed().mul_f32((1.0 / share - 1.0).max(0.0));
            message += &format!(", about {} left", HumanDuration(left));
        }
        let is_new_tenth = 10 * now / STEPS > 10 * before / STEPS;
        if self.bar.is_hidden() && (slice.is_some() || is_new_tenth) {
            say(&message);
        }
        self.bar.set_position(now);
        self.bar.set_message(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
