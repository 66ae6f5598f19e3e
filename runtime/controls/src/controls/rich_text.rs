//! RichTextBox and its kin. `Xaml` replaces their blocks, and the keys scroll them.

use footlight_scene::builtins::ItemsControl;
use footlight_scene::builtins::documents::BlockContainer;
use footlight_scene::{Element, Object, Result, Template};

use super::scroll_viewer::scroll_by_command;
use crate::behaviour::Behaviour;
use crate::context::Cx;
use crate::elements::{is_a, self_and_ancestors};
use crate::input::Command;

#[derive(Default)]
pub(crate) struct BlockContainerBehaviour {
    /// `Xaml` as of the last refresh.
    markup: String,
    /// What was built from that.
    built: Option<Object>,
}

fn build(cx: &mut Cx<'_>, markup: &str) -> Result<Option<Object>> {
    if markup.trim().is_empty() {
        return Ok(None);
    }
    cx.scene.instantiate(&Template::parse(markup)?, Some(cx.me)).map(Some)
}

/// The ScrollViewer of its template.
fn viewer_of(cx: &Cx<'_>) -> Option<Element> {
    let first = cx.scene.item_containers(cx.me).first().copied();
    self_and_ancestors(cx.scene, first).take_while(|&it| it != cx.me).find(|&it| is_a(cx.scene, it, "ScrollViewer"))
}

impl Behaviour for BlockContainerBehaviour {
    fn command(&mut self, cx: &mut Cx<'_>, command: Command) -> Result<bool> {
        let Some(viewer) = viewer_of(cx).filter(|_| cx.is_focused()) else { return Ok(false) };
        scroll_by_command(&mut Cx { me: viewer, scene: cx.scene, shared: cx.shared }, command)
    }

    fn refresh(&mut self, cx: &mut Cx<'_>) -> Result<()> {
        let markup = cx.get(BlockContainer::XAML)?;
        if markup == self.markup {
            return Ok(());
        }
        self.markup = markup.clone();
        match build(cx, &markup) {
            Ok(new) => {
                cx.scene.set(cx.me.into(), ItemsControl::ITEMS, Vec::from_iter(new))?;
                let old = std::mem::replace(&mut self.built, new).filter(|&old| cx.scene.exists(old));
                old.map_or(Ok(()), |old| cx.scene.remove(old))
            }
            Err(error) => {
                let why = error.diagnostics().first().map_or_else(|| error.to_string(), |it| it.message().to_owned());
                cx.scene.warn_of_value(cx.me.into(), format!("`Xaml` cannot be shown: {why}"));
                Ok(())
            }
        }
    }
}
