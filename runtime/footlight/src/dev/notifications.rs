//! What a watching window says about saves: a card for problems, and a toast after a reload.

use std::time::Duration;

use super::overlay::{
    AMBER, GREEN, INSET, LINE_HEIGHT, Overlay, PANEL, RED, TEXT_BRIGHT, TEXT_DIM, TEXT_NORMAL, columns, truncate,
    width_of,
};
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
            self.toast = Some(reloaded.join(", "));
            self.fades_at = Some(now + TOAST_TIME);
        }
    }

    /// Says whether there were any.
    pub fn add(&mut self, warnings: &[Diagnostic], now: Duration) -> bool {
        if !warnings.is_empty() {
            self.reported.extend_from_slice(warnings);
            self.toast = None;
            self.fades_at = Some(now + WARNING_TIME);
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

    pub fn draw(&self, overlay: &mut Overlay, free_area: Rect) {
        let all = || self.broken.iter().chain(&self.reported);
        if let Some(worst) = all().find(|it| is_error(it)).or(all().next()) {
            let mut footer = if self.has_broken_file() { "The last good version runs on. " } else { "" }.to_owned();
            if let more @ 1.. = all().count() - 1 {
                footer += &format!("{more} more in the terminal.");
            }
            draw_card(overlay, free_area, worst, &footer);
        } else if let Some(files) = &self.toast {
            let text = truncate(&format!("Reloaded {files}"), free_area.width - 2.0 * MARGIN - 40.0);
            let pill =
                Rect::new(free_area.x + MARGIN, free_area.bottom() - MARGIN - 28.0, width_of(&text) + 40.0, 28.0);
            overlay.fill(pill, 14.0, PANEL);
            overlay.fill(Rect::new(pill.x + 12.0, pill.y + 10.0, 8.0, 8.0), 4.0, GREEN);
            overlay.text(pill.x + 27.0, pill.y + 5.0, &text, TEXT_BRIGHT);
        }
    }
}

fn draw_card(overlay: &mut Overlay, free_area: Rect, problem: &Diagnostic, footer: &str) {
    let color = if is_error(problem) { RED } else { AMBER };
    let width = (free_area.width - 2.0 * MARGIN).min(MAX_WIDTH);
    let text_left = free_area.x + MARGIN + 18.0;
    let text_width = width - 32.0;
    let hint = problem.suggestion().map(|word| format!(". Did you mean `{word}`?")).unwrap_or_default();
    let message = wrap(&format!("{}{hint}", problem.message()), columns(text_width));

    let heading_height = LINE_HEIGHT + 4.0;
    let message_height = message.len() as f64 * LINE_HEIGHT + 4.0;
    let excerpt_height = if problem.excerpt().0.is_empty() { 0.0 } else { LINE_HEIGHT + 18.0 };
    let footer_height = if footer.is_empty() { 0.0 } else { LINE_HEIGHT };
    let height = 18.0 + heading_height + message_height + excerpt_height + footer_height;
    let mut y = free_area.bottom() - MARGIN - height;
    overlay.fill(Rect::new(free_area.x + MARGIN, y, width, height), 8.0, PANEL);
    overlay.fill(Rect::new(free_area.x + MARGIN + 6.0, y + 8.0, 3.0, height - 16.0), 1.5, color);

    y += 10.0;
    let file = problem.file().rsplit(['/', '\\']).next().unwrap_or_default();
    let location = format!("{file}:{}:{}", problem.line(), problem.column());
    let code_left = overlay.bold(text_left, y, &truncate(&location, text_width), color) + 12.0;
    overlay.text(code_left, y, &truncate(problem.code(), text_left + text_width - code_left), TEXT_DIM);
    y += heading_height;
    for (row, text) in (0..).zip(&message) {
        overlay.text(text_left, y + f64::from(row) * LINE_HEIGHT, text, TEXT_BRIGHT);
    }
    y += message_height;
    if excerpt_height > 0.0 {
        draw_excerpt(overlay, Rect::new(text_left, y, text_width, LINE_HEIGHT + 12.0), problem, color);
    }
    overlay.text(text_left, y + excerpt_height, &truncate(footer, text_width), TEXT_DIM);
}

/// The line that has the problem, with the word at fault underlined.
fn draw_excerpt(overlay: &mut Overlay, frame: Rect, problem: &Diagnostic, color: &str) {
    let (line, caret) = problem.excerpt();
    overlay.fill(frame, 5.0, INSET);
    let left = overlay.text(frame.x + 8.0, frame.y + 5.0, &format!("{} ", problem.line()), TEXT_DIM) + 4.0;
    let width = frame.right() - left - 8.0;

    // The line starts late enough for the place to show.
    let before = line[..caret].trim_start();
    let skipped = before.chars().count().saturating_sub(columns(width) * 2 / 3);
    let before: String = before.chars().skip(skipped).collect();
    overlay.text(left, frame.y + 5.0, &truncate(&format!("{before}{}", &line[caret..]), width), TEXT_NORMAL);

    let word = line[caret..].split(|c: char| !c.is_alphanumeric() && !"#._".contains(c)).next().unwrap_or_default();
    let length = width_of(word).max(width_of("^")).min(width - width_of(&before));
    overlay.fill(Rect::new(left + width_of(&before), frame.y + LINE_HEIGHT + 4.0, length, 2.0), 1.0, color);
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
