//! The elements that a TextBox puts in its template to show its text, selection and caret.

use footlight_markup::Point;
use footlight_scene::builtins::*;
use footlight_scene::{Brush, Element, Result, ScrollBarVisibility, Template, TextLine, TextWrapping};

use super::editor::TextState;
use crate::axis::Axis;
use crate::context::Cx;
use crate::controls::scroll_viewer::scroll_to_show;
use crate::elements::is_a;

/// The margin keeps room for the caret at the end.
const MARKUP: &str = r#"
    <Grid VerticalAlignment="{TemplateBinding VerticalContentAlignment}" Margin="0,0,2,0">
      <Canvas Name="marks"/>
      <TextBlock Name="text" TextWrapping="{TemplateBinding TextWrapping}" TextAlignment="{TemplateBinding TextAlignment}"/>
      <Canvas><Rectangle Name="caret" Width="1.5" Height="0"/></Canvas>
    </Grid>"#;

/// The index of the line that a position is on. Where a line wraps, the position belongs to the next.
pub(super) fn line_index(lines: &[TextLine], position: usize) -> usize {
    lines.iter().rposition(|line| line_start(line) <= position).unwrap_or(0)
}

pub(super) fn line_start(line: &TextLine) -> usize {
    line.stops.first().map_or(0, |stop| stop.0)
}

pub(super) fn line_end(line: &TextLine) -> usize {
    line.stops.last().map_or(0, |stop| stop.0)
}

pub(super) fn x_of(line: &TextLine, position: usize) -> f64 {
    line.stops.iter().rfind(|stop| stop.0 <= position).or(line.stops.first()).map_or(0.0, |stop| stop.1)
}

#[derive(Clone, Copy)]
pub(super) struct TextView {
    pub text: Element,
    viewer: Element,
    highlights: Element,
    caret: Element,
}

impl TextView {
    /// Puts a view in the template's content host, if it has one.
    pub fn create(cx: &mut Cx<'_>) -> Result<Option<Self>> {
        let Some(host) = cx.part(&["ContentElement", "PART_ContentHost"]) else { return Ok(None) };
        let mut viewer = host;
        if !is_a(cx.scene, host, "ScrollViewer") {
            viewer = cx.scene.create::<ScrollViewer>()?;
            cx.scene.insert(host, viewer, None)?;
        }
        cx.scene.set(viewer.into(), Control::IS_TAB_STOP, false)?;
        let root = cx.scene.instantiate(&Template::parse(MARKUP)?, None)?;
        cx.scene.set(viewer.into(), ContentControl::CONTENT, root.into())?;
        let part = |name| cx.scene.as_element(cx.scene.find_name(root, name).ok()??).ok();
        let [Some(text), Some(highlights), Some(caret)] = ["text", "marks", "caret"].map(part) else { return Ok(None) };
        cx.scene.listen(text.into(), Element::SIZE_CHANGED)?;
        Ok(Some(Self { text, viewer, highlights, caret }))
    }

    pub fn exists(self, cx: &Cx<'_>) -> bool {
        [self.text, self.highlights, self.caret].iter().all(|&part| cx.scene.exists(part.into()))
    }

    /// The lines as they are laid out, with positions in characters.
    pub fn lines(self, cx: &mut Cx<'_>) -> Result<Vec<TextLine>> {
        let text = cx.scene.get(self.text.into(), TextBlock::TEXT)?;
        let starts: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
        let mut lines = cx.scene.text_lines(self.text)?;
        for stop in lines.iter_mut().flat_map(|line| &mut line.stops) {
            stop.0 = starts.partition_point(|&start| start < stop.0);
        }
        Ok(lines)
    }

    /// Shows the text, or a PasswordBox's mask, with the box's scroll bars.
    pub fn show_text(self, cx: &mut Cx<'_>, state: &TextState) -> Result<()> {
        let text = match cx.get(PasswordBox::PASSWORD_CHAR) {
            Ok(mask) => mask.chars().next().unwrap_or('*').to_string().repeat(state.len()),
            Err(_) => state.text.clone(),
        };
        cx.set_part(Some(self.text), TextBlock::TEXT, text);
        let horizontal = match cx.get(TextBlock::TEXT_WRAPPING)? {
            TextWrapping::NoWrap => cx.get(ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY)?,
            _ => ScrollBarVisibility::Disabled,
        };
        let vertical = cx.get(ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY)?;
        cx.set_part(Some(self.viewer), ScrollViewer::HORIZONTAL_SCROLL_BAR_VISIBILITY, horizontal);
        cx.set_part(Some(self.viewer), ScrollViewer::VERTICAL_SCROLL_BAR_VISIBILITY, vertical);
        Ok(())
    }

    pub fn hide_selection(self, cx: &mut Cx<'_>) -> Result<()> {
        let highlights: Vec<_> = cx.scene.children(self.highlights)?.collect();
        for highlight in highlights {
            cx.scene.remove(highlight.into())?;
        }
        cx.set_part(Some(self.caret), Element::OPACITY, 0.0);
        Ok(())
    }

    /// Highlights the selection, places the caret, and scrolls to that.
    pub fn show_selection(self, cx: &mut Cx<'_>, state: &TextState) -> Result<()> {
        let lines = self.lines(cx)?;
        let selection = state.selection();
        for line in lines.iter().filter(|line| line_start(line) < selection.end && line_end(line) >= selection.start) {
            let [from, to] = [selection.start, selection.end].map(|position| x_of(line, position));
            // A selected line break has no width of its own.
            let min_width = if selection.is_empty() { 0.0 } else { 2.0 };
            let highlight = cx.scene.create::<Rectangle>()?;
            cx.scene.set(highlight.into(), Element::WIDTH, (to - from).abs().max(min_width))?;
            place_on_line(cx, highlight, line, from.min(to), cx.get(TextBox::SELECTION_BACKGROUND)?)?;
            cx.scene.insert(self.highlights, highlight, None)?;
        }
        let line = &lines[line_index(&lines, state.caret)];
        let x = x_of(line, state.caret);
        let brush = match cx.get(TextBox::CARET_BRUSH)? {
            own if own == Brush::NONE => cx.get(TextBlock::FOREGROUND)?,
            own => own,
        };
        place_on_line(cx, self.caret, line, x, brush)?;
        cx.set_part(Some(self.caret), Element::OPACITY, 1.0);
        scroll_to_show(cx.scene, self.viewer, Axis::Horizontal, x..x + 2.0)?;
        scroll_to_show(cx.scene, self.viewer, Axis::Vertical, line.top..line.top + line.height)
    }

    pub fn blink(self, cx: &mut Cx<'_>) -> Result<()> {
        let opacity = cx.scene.get(self.caret.into(), Element::OPACITY)?;
        cx.scene.set(self.caret.into(), Element::OPACITY, 1.0 - opacity)
    }
}

fn place_on_line(cx: &mut Cx<'_>, rectangle: Element, line: &TextLine, x: f64, fill: Brush) -> Result<()> {
    cx.scene.set_position(rectangle, Point::new(x.round(), line.top))?;
    cx.scene.set(rectangle.into(), Element::HEIGHT, line.height)?;
    cx.scene.set(rectangle.into(), Shape::FILL, fill)
}
