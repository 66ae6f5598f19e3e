//! Markup that has the kit.

use footlight::prelude::*;
use footlight_kit::Kit;

use super::at;

/// The handlers that markup has named, as they were called, each with the name of the other element.
#[derive(Default)]
pub struct Log(pub Vec<String>);

impl Game for Log {
    fn event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        let other = event.other().map_or(Ok(Value::Null), |other| cx.get_by_name(other, "Name"))?;
        self.0.push(format!("{} {other}", event.handler()));
        Ok(())
    }
}

pub struct Fixture(pub Headless<Log>);

/// A storyboard that moves a number of an element steadily for a second from the start.
pub fn animate(target: &str, property: &str, to: f64) -> String {
    format!(
        r#"<Canvas.Triggers><EventTrigger RoutedEvent="Canvas.Loaded"><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetName="{target}" Storyboard.TargetProperty="{property}" To="{to}"/>
        </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>"#
    )
}

impl Fixture {
    pub fn new(content: &str) -> Self {
        let app = App::from_markup(format!(r#"<Canvas Name="root">{content}</Canvas>"#)).extension(Kit::register);
        Self(app.headless(|_| Ok(Log::default())).unwrap())
    }

    #[track_caller]
    pub fn run_to(&mut self, secs: f64) -> &mut Self {
        self.0.run_to(secs).unwrap();
        assert!(self.0.warnings().is_empty(), "{:?}", self.0.warnings());
        self
    }

    pub fn get(&mut self, name: &str, path: &str) -> Value {
        let cx = self.0.context();
        cx.get_by_name(cx.find(name).unwrap(), path).unwrap()
    }

    pub fn set(&mut self, name: &str, path: &str, value: impl Into<Value>) {
        let cx = self.0.context();
        cx.set_by_name(cx.find(name).unwrap(), path, value).unwrap();
    }

    /// Where a point of an element is in the viewport.
    pub fn place(&mut self, name: &str, x: f64, y: f64) -> Point {
        let cx = self.0.context();
        cx.transform_between(cx.find(name).unwrap(), None).unwrap().transform_point(at(x, y))
    }

    /// The elements that have joined the root after its first.
    pub fn particles(&mut self) -> Vec<Element> {
        let cx = self.0.context();
        cx.children(cx.root()).unwrap().skip(1).collect()
    }
}
