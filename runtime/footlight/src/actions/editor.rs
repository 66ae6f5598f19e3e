//! `<InputMapEditor>`: a ready table of [rebinding](super::rebinding) buttons, with a row for each action.

use super::action_set::ActionSet;
use super::binding::Device;
use super::rebinding::RebindButtons;
use super::{Actions, is_in_tree, rebinding, set_if_changed};
use crate::{ButtonBase, ContentControl, Context, Element, Property, Result, Template, TextBlock, Types, Value};

pub(super) struct Editors {
    shows_gamepad: Property<bool>,
    reset_text: Property<String>,
    waiting_text: Property<String>,
    editors: Vec<Editor>,
}

struct Editor {
    element: Element,
    table: Option<Table>,
}

/// Its buttons are plain ones, so that they take the game's own style.
struct Table {
    grid: Element,
    /// The action of each row.
    actions: Vec<Element>,
    devices: &'static [Device],
}

impl Editors {
    pub fn register(types: &mut Types) -> Result<Self> {
        let ty = types.element(
            &types.free_name("InputMapEditor"),
            "Grid",
            "A table in which players rebind the game's actions.",
        )?;
        let waiting = rebinding::WAITING_TEXT.to_owned();
        Ok(Self {
            shows_gamepad: types.property(ty, "ShowsGamepad", true, "Whether it has a column for the gamepad.")?,
            reset_text: types.property(
                ty,
                "ResetText",
                "Reset".to_owned(),
                "The text of the button that resets all.",
            )?,
            waiting_text: types.property(ty, "WaitingText", waiting, "What a button shows as it waits for a press.")?,
            editors: Vec::new(),
        })
    }

    pub fn created(&mut self, cx: &Context, element: Element) {
        if cx.is_a(element, "InputMapEditor") {
            self.editors.push(Editor { element, table: None });
        }
    }

    pub fn has_property(&self, property: Property<Value>) -> bool {
        self.reset_text == property || self.waiting_text == property
    }

    /// Makes each table whose rows or columns have changed. The others are kept, and so keep the focus.
    pub fn build(&mut self, cx: &mut Context, actions: &mut ActionSet) -> Result<()> {
        self.editors.retain(|editor| cx.exists(editor.element));
        for editor in &mut self.editors {
            if !is_in_tree(cx, editor.element) {
                continue;
            }
            let can_rebind = |&action: &Element| cx.get(action, actions.properties.can_rebind).unwrap_or(false);
            let rows: Vec<_> = actions.live(cx).map(|action| action.element).filter(can_rebind).collect();
            let devices: &[_] =
                if cx.get(editor.element, self.shows_gamepad)? { &Device::BINDABLE } else { &[Device::Keyboard] };
            let old = editor.table.as_ref().filter(|table| cx.exists(table.grid));
            if old.is_some_and(|table| table.devices == devices && table.actions == rows) {
                continue;
            }
            if let Some(table) = old {
                cx.remove(table.grid)?;
            }
            let grid = cx.spawn(&Template::parse(&table_markup(rows.len(), devices))?, editor.element)?;
            let reset = cx.children(grid)?.last();
            if let Some(reset) = reset {
                cx.on(reset, ButtonBase::CLICK, |_: &mut (), cx, _| Actions::reset_bindings(cx))?;
            }
            editor.table = Some(Table { grid, actions: rows, devices });
            actions.needs_relabelling = true;
        }
        Ok(())
    }

    pub fn relabel(&self, cx: &mut Context, actions: &ActionSet, buttons: &mut RebindButtons) -> Result<()> {
        for editor in &self.editors {
            let Some(table) = editor.table.as_ref().filter(|table| cx.exists(table.grid)) else { continue };
            let cells: Vec<_> = cx.children(table.grid)?.collect();
            let Some((&reset, cells)) = cells.split_last() else { continue };
            let reset_text = cx.get(editor.element, self.reset_text)?;
            set_if_changed(cx, reset, ContentControl::CONTENT, reset_text.as_str().into())?;
            let waiting_text = cx.get(editor.element, self.waiting_text)?;
            for (&element, row) in table.actions.iter().zip(cells.chunks(1 + table.devices.len())) {
                let Some(action) = actions.get(element) else { continue };
                let label = actions.label_of(cx, action)?;
                set_if_changed(cx, row[0], TextBlock::TEXT, label)?;
                for &button in &row[1..] {
                    set_if_changed(cx, button, buttons.properties.action, action.name.clone())?;
                    set_if_changed(cx, button, buttons.properties.waiting_text, waiting_text.clone())?;
                    buttons.add(cx, button)?;
                }
            }
        }
        Ok(())
    }
}

/// Each row has a label and then a button for each device. The last child resets all. It has no text yet.
fn table_markup(rows: usize, devices: &[Device]) -> String {
    let row_definitions = r#"<RowDefinition Height="Auto"/>"#.repeat(rows + 1);
    let device_columns = "<ColumnDefinition/>".repeat(devices.len());
    let mut cells = String::new();
    for row in 0..rows {
        cells += &format!(r#"<TextBlock Grid.Row="{row}" Margin="0,0,12,0" VerticalAlignment="Center"/>"#);
        for (column, device) in (1..).zip(devices) {
            let device = device.name();
            cells +=
                &format!(r#"<Button Grid.Row="{row}" Grid.Column="{column}" Margin="2" Rebind.Device="{device}"/>"#);
        }
    }
    let span = devices.len();
    format!(
        r#"<Grid>
            <Grid.RowDefinitions>{row_definitions}</Grid.RowDefinitions>
            <Grid.ColumnDefinitions><ColumnDefinition Width="Auto"/>{device_columns}</Grid.ColumnDefinitions>
            {cells}
            <Button Grid.Row="{rows}" Grid.Column="1" Grid.ColumnSpan="{span}" Margin="2,8,2,2"/>
        </Grid>"#
    )
}
