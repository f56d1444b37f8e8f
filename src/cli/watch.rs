//! One summary under way: its progress on a terminal, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::terminal;
use crate::{Progress, Stage};

/// Progress is shown only after this long, so a quick summary shows none.
const DELAY_BEFORE_PROGRESS: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// A line that says what is being done. It is cleared when this is dropped.
pub(super) struct StatusLine {
    bar: ProgressBar,
    /// The thread that draws it, which ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl StatusLine {
    pub fn start() -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}").expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style).with_message("reading");
        let painter = (io::stderr().is_terminal() && !terminal::is_quiet()).then(|| {
            let (bar, (sender, ended)) = (bar.clone(), channel());
            let goes_on_after = move |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            let paint = move || {
                if goes_on_after(DELAY_BEFORE_PROGRESS) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while goes_on_after(TICK) {
                        bar.tick();
                    }
                    bar.finish_and_clear();
                }
            };
            (sender, thread::spawn(paint))
        });
        Self { bar, painter }
    }

    pub fn show(&self, progress: Progress, ctrl_c: Option<&CtrlC>) {
        if self.painter.is_none() {
            return;
        }
        let doing = match progress.stage {
            Stage::Analysing => "finding the sentences",
            Stage::Screening => "screening the sentences",
            Stage::Weighing => "weighing",
            Stage::Searching => "searching",
            Stage::Explaining => "explaining",
            Stage::FindingAlternatives => "searching for alternatives",
        };
        let hint = if ctrl_c.is_some() { "; Ctrl-C prints the best so far" } else { "" };
        let gap = progress.gap().map(|gap| format!(", gap {:.2}%{hint}", 100.0 * gap));
        self.bar.set_message(format!("{doing}{}", gap.unwrap_or_default()));
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.painter.take() {
            drop(sender);
            let _ = painter.join();
        }
    }
}

/// During the search, the first Ctrl-C only ends the search with its best summary. Any other Ctrl-C ends the process as
/// usual.
pub(super) struct CtrlC {
    stop_early: Arc<AtomicBool>,
    is_fatal: Arc<AtomicBool>,
}

impl CtrlC {
    /// `None` if the system refuses.
    pub fn catch(stop_early: Arc<AtomicBool>) -> Option<Self> {
        let is_fatal = Arc::new(AtomicBool::new(true));
        // The actions run in this order.
        flag::register_conditional_default(SIGINT, is_fatal.clone()).ok()?;
        flag::register(SIGINT, stop_early.clone()).ok()?;
        flag::register(SIGINT, is_fatal.clone()).ok()?;
        Some(Self { stop_early, is_fatal })
    }

    pub fn follow(&self, stage: Stage) {
        if stage == Stage::Searching {
            self.is_fatal.store(self.stop_early.load(Ordering::SeqCst), Ordering::SeqCst);
        }
    }
}

impl Drop for CtrlC {
    fn drop(&mut self) {
        self.is_fatal.store(true, Ordering::SeqCst);
    }
}
