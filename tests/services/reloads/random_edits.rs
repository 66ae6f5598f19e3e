//! Whatever the edit, a scene that the game has not touched ends up as a fresh load of the same files.

use footlight::prelude::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::Watched;

/// Writes markup from a list of choices. There are so few options that two documents have much in common.
struct Writer<'a> {
    choices: std::slice::Iter<'a, u8>,
    names: Vec<&'static str>,
    has_components: bool,
}

impl Writer<'_> {
    fn pick<'t>(&mut self, options: &[&'t str]) -> &'t str {
        options[usize::from(self.choices.next().copied().unwrap_or(0)) % options.len()]
    }

    fn element(&mut self, depth: usize) -> String {
        let leaves =
            ["Rectangle", "Ellipse", "TextBlock", if self.has_components { "local:Part" } else { "Rectangle" }];
        let kind = if depth > 2 {
            self.pick(&leaves)
        } else {
            self.pick(&["Canvas", "Grid", "StackPanel", "Border", "Button", leaves[0], leaves[2], leaves[3]])
        };
        let wanted = self.pick(&["", "", "a", "b", "c", "d"]);
        let name = self
            .names
            .iter()
            .position(|name| *name == wanted)
            .map_or(String::new(), |at| format!(r#"Name="{}""#, self.names.remove(at)));
        let width = self.pick(&[
            "",
            r#"Width="30""#,
            r#"Width="{StaticResource size}""#,
            r#"Width="{Binding Height, RelativeSource={RelativeSource Self}}""#,
        ]);
        let place = self.pick(&["", r#"Canvas.Left="9""#, r#"Opacity="0.5""#, r#"Margin="4""#]);
        let brush = match kind {
            "Rectangle" | "Ellipse" => "Fill",
            "TextBlock" => "Foreground",
            _ => "Background",
        };
        let paint = self.pick(&["", r#"@="Red""#, r#"@="Blue""#, r#"@="{StaticResource ink}""#]).replace('@', brush);
        let paint = if kind == "local:Part" { "" } else { &paint };
        let mut inner = match self.pick(&[
            "",
            "",
            "",
            r#"<RotateTransform Angle="20"/>"#,
            r#"<RotateTransform Angle="40"/>"#,
            r#"<TransformGroup><ScaleTransform ScaleX="0.5"/></TransformGroup>"#,
        ]) {
            "" => String::new(),
            transform => format!("<{kind}.RenderTransform>{transform}</{kind}.RenderTransform>"),
        };
        let count = self.pick(&["", "x", "xx", "xxx"]).len();
        match kind {
            "Canvas" | "Grid" | "StackPanel" => (0..count).for_each(|_| inner += &self.element(depth + 1)),
            "Border" | "Button" if count > 0 => inner += &self.element(depth + 1),
            "TextBlock" => {
                inner += self.pick(&["", "one", "two", "x<Bold>y</Bold>", "z<Bold>y</Bold>", "<Run>w</Run>"])
            }
            _ => {}
        }
        format!(r#"<{kind} {name} {width} Height="22" {place} {paint}>{inner}</{kind}>"#)
    }

    fn document(&mut self) -> String {
        let root = self.pick(&["Canvas", "Canvas", "StackPanel"]);
        let size = self.pick(&["12", "40"]);
        let ink = self.pick(&[
            r#"<SolidColorBrush x:Key="ink" Color="Green"/>"#,
            r#"<SolidColorBrush x:Key="ink" Color="Gold"/>"#,
            r#"<Color x:Key="ink">Gray</Color>"#,
        ]);
        let style = self.pick(&[
            "",
            r#"<Style TargetType="Rectangle"><Setter Property="Fill" Value="Teal"/></Style>"#,
            r#"<Style TargetType="Rectangle"><Setter Property="Stroke" Value="Black"/></Style>"#,
        ]);
        let children = self.element(1) + &self.element(1);
        format!(
            r#"<{root}><{root}.Resources><x:Double x:Key="size">{size}</x:Double>{ink}{style}</{root}.Resources>{children}</{root}>"#
        )
    }
}

fn write(choices: &[u8], has_components: bool) -> String {
    Writer { choices: choices.iter(), names: vec!["a", "b", "c", "d"], has_components }.document()
}

#[test]
fn an_untouched_scene_looks_as_a_fresh_load_does_after_each_edit() -> Result<()> {
    let rounds = std::env::var("FOOTLIGHT_EDITS").map_or(40, |rounds| rounds.parse().unwrap());
    let mut runner = TestRunner::deterministic();
    let mut random = || proptest::collection::vec(any::<u8>(), 80).new_tree(&mut runner).unwrap().current();
    let mut choices = [random(), random()];
    let names = ["main.xaml", "Part.xaml"];
    let mut game =
        Watched::with(&[(names[0], &write(&choices[0], true)), (names[1], &write(&choices[1], false))], |_| Ok(()));
    for _ in 0..rounds {
        let dice = random();
        let file = usize::from(dice[0] % 4 == 0);
        let before = write(&choices[file], file == 0);
        // Most edits are small.
        for pair in dice[2..].chunks(2).take([2, 3, 6, 39][usize::from(dice[1] % 4)]) {
            choices[file][usize::from(pair[0]) % 40] = pair[1];
        }
        let after = write(&choices[file], file == 0);
        game.save(names[file], &after)?;
        let mut fresh = App::new(game.folder.path().join(names[0])).size(64, 64).headless(|_| Ok(()))?;
        let trees = [game.cx(), fresh.context()].map(|cx| cx.describe(cx.root()).unwrap());
        assert!(
            game.host.picture()? == fresh.picture()?,
            "{}:\n{before}\n{after}\n{}\n{}",
            names[file],
            trees[0],
            trees[1]
        );
    }
    Ok(())
}
