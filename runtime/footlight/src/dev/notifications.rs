//! What a watching window says about saves: a card for problems, and a word when all is well.

use std::time::Duration;

use super::overlay::{AMBER, BRIGHT, DIM, GREEN, LINE, Overlay, PANEL, PLAIN, RED, WELL, columns, fit, width_of};
use super::reload::Outcome;
use crate::{Diagnostic, Rect, Severity};

const TOAST_TIME: Duration = Duration::from_millis(1500);
const WARNING_TIME: Duration = Duration::from_secs(8);
const MARGIN: f64 = 12.0;
const MAX_WIDTH: f64 = 760.0;
const MAX_MESSAGE_LINES: usize = 4;

#[derive(Default)]
pub(super) struct Notifications {
    /// Why files cannot be reloaded.
    broken: Vec<Diagnostic>,
    /// What the running game has reported since the last reload. Errors stay, and warnings fade.
    reported: Vec<Diagnostic>,
    toast: Option<String>,
    fades_at: Option<Duration>,
}

fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity() == Severity::Error
}

impl Notifications {
    pub fn reloaded(&mut self, Outcome { reloaded, problems }: Outcome, now: Duration) {
        self.broken = problems.into_iter().filter(is_error).collect();
        if !reloaded.is_empty() {
            self.reported.clear();
            (self.toast, self.fades_at) = (Some(reloaded.join(", ")), Some(now + TOAST_TIME));
        }
    }

    /// Says whether there were any.
    pub fn add(&mut self, warnings: &[Diagnostic], now: Duration) -> bool {
        if !warnings.is_empty() {
            self.reported.extend_from_slice(warnings);
            (self.toast, self.fades_at) = (None, Some(now + WARNING_TIME));
        }
        !warnings.is_empty()
    }

    pub fn has_broken_file(&self) -> bool {
        !self.broken.is_empty()
    }

    pub fn fades_at(&self) -> Option<Duration> {
        self.fades_at
    }

    /// Drops what has been shown for long enough, and says whether there was any.
    pub fn fade(&mut self, now: Duration) -> bool {
        let is_due = self.fades_at.take_if(|at| *at <= now).is_some();
        if is_due {
            self.toast = None;
            self.reported.retain(is_error);
        }
        is_due
    }

    pub fn draw(&self, overlay: &mut Overlay, room: Rect) {
        let all = || self.broken.iter().chain(&self.reported);
        if let Some(worst) = all().find(|it| is_error(it)).or(all().next()) {
            let mut footer = if self.has_broken_file() { "The last good version runs on. " } else { "" }.to_owned();
            if let more @ 1.. = all().count() - 1 {
                footer += &format!("{more} more in the terminal.");
            }
            card(overlay, room, worst, &footer);
        } else if let Some(files) = &self.toast {
            let text = fit(&format!("Reloaded {files}"), room.width - 2.0 * MARGIN - 40.0);
            let pill = Rect::new(room.x + MARGIN, room.bottom() - MARGIN - 28.0, width_of(&text) + 40.0, 28.0);
            overlay.fill(pill, 14.0, PANEL);
            overlay.fill(Rect::new(pill.x + 12.0, pill.y + 10.0, 8.0, 8.0), 4.0, GREEN);
            overlay.text(pill.x + 27.0, pill.y + 5.0, &text, BRIGHT);
        }
    }
}

fn card(overlay: &mut Overlay, room: Rect, problem: &Diagnostic, footer: &str) {
    let (color, width) = (if is_error(problem) { RED } else { AMBER }, (room.width - 2.0 * MARGIN).min(MAX_WIDTH));
    let (left, inner) = (room.x + MARGIN + 18.0, width - 32.0);
    let hint = problem.suggestion().map(|word| format!(". Did you mean `{word}`?")).unwrap_or_default();
    let message = wrap(&format!("{}{hint}", problem.message()), columns(inner));
    let (line, caret) = problem.excerpt();
    let heights = [LINE + 4.0, message.len() as f64 * LINE + 4.0, if line.is_empty() { 0.0 } else { LINE + 18.0 }];
    let height = 18.0 + heights.iter().sum::<f64>() + if footer.is_empty() { 0.0 } else { LINE };
    let mut y = room.bottom() - MARGIN - height;
    overlay.fill(Rect::new(room.x + MARGIN, y, width, height), 8.0, PANEL);
    overlay.fill(Rect::new(room.x + MARGIN + 6.0, y + 8.0, 3.0, height - 16.0), 1.5, color);

    y += 10.0;
    let file = problem.file().rsplit(['/', '\\']).next().unwrap_or_default();
    let end = overlay.bold(left, y, &fit(&format!("{file}:{}:{}", problem.line(), problem.column()), inner), color);
    overlay.text(end + 12.0, y, &fit(problem.code(), left + inner - end - 12.0), DIM);
    y += heights[0];
    (0..).zip(&message).for_each(|(row, text)| _ = overlay.text(left, y + f64::from(row) * LINE, text, BRIGHT));
    y += heights[1];
    if !line.is_empty() {
        overlay.fill(Rect::new(left, y, inner, LINE + 12.0), 5.0, WELL);
        let start = overlay.text(left + 8.0, y + 5.0, &format!("{} ", problem.line()), DIM) + 4.0;
        // The line starts late enough for the place to show.
        let (before, room) = (line[..caret].trim_start(), left + inner - start - 8.0);
        let skipped = before.chars().count().saturating_sub(columns(room) * 2 / 3);
        let before: String = before.chars().skip(skipped).collect();
        overlay.text(start, y + 5.0, &fit(&format!("{before}{}", &line[caret..]), room), PLAIN);
        let word = line[caret..].split(|c: char| !c.is_alphanumeric() && !"#._".contains(c)).next().unwrap_or_default();
        let length = width_of(word).max(width_of("^")).min(room - width_of(&before));
        overlay.fill(Rect::new(start + width_of(&before), y + LINE + 4.0, length, 2.0), 1.0, color);
    }
    overlay.text(left, y + heights[2], &fit(footer, inner), DIM);
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < columns => line.extend([" ", word]),
            _ => lines.push(word.chars().take(columns).collect()),
        }
    }
    lines.truncate(MAX_MESSAGE_LINES);
    lines
}
