use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

/// Shows on standard error how far a long task is: a bar on a terminal, and lines in a log.
pub struct Progress {
    bar: ProgressBar,
    total: u64,
}

impl Progress {
    pub fn new(total: u64) -> Progress {
        let style = ProgressStyle::with_template("{elapsed_precise} {bar:32} {msg}");
        let bar = ProgressBar::new(total).with_style(style.expect("the template is valid"));
        bar.enable_steady_tick(Duration::from_secs(1));
        Progress { bar, total: total.max(1) }
    }

    /// Counts `amount` more as done.
    pub fn advance(&self, amount: u64, what: &str) {
        self.bar.inc(amount);
        let done = self.bar.position().max(1) as f64 / self.total as f64;
        // The first slices are too small to say much about the rest.
        let left = if done < 0.002 {
            String::new()
        } else {
            let left = self.bar.elapsed().mul_f64((1.0 / done - 1.0).max(0.0));
            format!(", about {} left", HumanDuration(left))
        };
        let message = format!("{:3.0}% {what}{left}", done * 100.0);
        if self.bar.is_hidden() {
            eprintln!("{message}");
        }
        self.bar.set_message(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
