//! A headless game that logs its events, and the markup that most tests share.

use footlight::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The game: what has happened, in order. It takes every handler that markup names.
#[derive(Default)]
pub struct Log {
    entries: Vec<String>,
    /// Called from the rendering callback.
    pub each_frame: Option<fn(&mut Context) -> Result<()>>,
}

impl Log {
    pub fn push(&mut self, entry: impl Into<String>) {
        self.entries.push(entry.into());
    }
}

impl Game for Log {
    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.each_frame.map_or(Ok(()), |call| call(cx))
    }

    fn event(&mut self, _: &mut Context, event: &Event) -> Result<()> {
        self.push(event.handler());
        Ok(())
    }
}

/// An animation from 0 to 100, in 1 s unless the attributes say otherwise.
pub fn slide(attributes: &str) -> String {
    format!(r#"<DoubleAnimation From="0" To="100" {attributes}/>"#)
}

/// A storyboard whose animations write the `Canvas.Left` of `box`, unless they say otherwise.
pub fn storyboard(name: &str, attributes: &str, children: &str) -> String {
    format!(
        r#"<Storyboard x:Name="{name}" Storyboard.TargetName="box" Storyboard.TargetProperty="(Canvas.Left)"
            {attributes}>{children}</Storyboard>"#
    )
}

/// Settings for a property test that tries the same cases in every run, and writes no file.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-4, "found {found}, expected {expected}");
}

pub struct Stage {
    pub host: Headless<Log>,
}

impl Stage {
    pub fn try_new(markup: &str) -> Result<Self> {
        Ok(Self { host: App::from_markup(markup).headless(|_| Ok(Log::default()))? })
    }

    #[track_caller]
    pub fn new(markup: &str) -> Self {
        Self::try_new(markup).unwrap()
    }

    /// `root`, with these resources, holds `box`, whose own `Canvas.Left` is 10.
    #[track_caller]
    pub fn with_storyboards(resources: &str) -> Self {
        Self::new(&format!(
            r#"<Canvas x:Name="root">
                <Canvas.Resources>{resources}</Canvas.Resources>
                <Canvas x:Name="box" Canvas.Left="10" Background="Red" Tag="crate" RenderTransform="Identity">
                    <Canvas.Clip><RectangleGeometry Rect="0,0,20,20"/></Canvas.Clip>
                </Canvas>
            </Canvas>"#
        ))
    }

    /// The storyboard `s` is at its time 0, and so is the stage.
    #[track_caller]
    pub fn playing(attributes: &str, children: &str) -> Self {
        let mut stage = Self::with_storyboards(&storyboard("s", attributes, children));
        stage.start("s");
        stage.frame();
        stage
    }

    pub fn cx(&mut self) -> &mut Context {
        self.host.context()
    }

    #[track_caller]
    pub fn object(&mut self, name: &str) -> Object {
        self.cx().find_object(name).unwrap()
    }

    #[track_caller]
    pub fn element(&mut self, name: &str) -> Element {
        self.cx().find(name).unwrap()
    }

    #[track_caller]
    pub fn load_element(&mut self, markup: &str) -> Element {
        let object = self.cx().load(markup).unwrap();
        self.cx().element(object).unwrap()
    }

    #[track_caller]
    pub fn value(&mut self, name: &str, path: &str) -> Value {
        let object = self.object(name);
        self.cx().get_by_name(object, path).unwrap()
    }

    /// The `Canvas.Left` of `box`.
    pub fn left(&mut self) -> f64 {
        self.value("box", "(Canvas.Left)").to().unwrap()
    }

    /// The names of some elements, with spaces between them.
    pub fn names(&mut self, elements: Vec<Element>) -> String {
        let names = elements.into_iter().map(|element| self.cx().get(element, DependencyObject::NAME).unwrap());
        names.collect::<Vec<_>>().join(" ")
    }

    /// Begins the storyboard with this name.
    #[track_caller]
    pub fn start(&mut self, name: &str) -> Object {
        let storyboard = self.object(name);
        self.cx().begin(storyboard).unwrap()
    }

    #[track_caller]
    pub fn step(&mut self, secs: f64) {
        self.host.step(secs).unwrap();
    }

    /// Runs a frame in which no time passes.
    #[track_caller]
    pub fn frame(&mut self) {
        self.step(0.0);
    }

    /// Reaches a time in one frame.
    #[track_caller]
    pub fn go_to(&mut self, time: f64) {
        self.step(time - self.host.time());
    }

    /// Checks the `Canvas.Left` of `box` at each of some rising times.
    #[track_caller]
    pub fn expect_left(&mut self, samples: &[(f64, f64)]) {
        for &(time, expected) in samples {
            self.go_to(time);
            let found = self.left();
            assert!((found - expected).abs() < 1e-4, "at {time} s: found {found}, expected {expected}");
        }
    }

    /// Runs a frame, of no time, that takes these inputs.
    #[track_caller]
    pub fn give(&mut self, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.host.send(input));
        self.frame();
    }

    #[track_caller]
    pub fn click(&mut self, x: f64, y: f64) {
        let left = PointerButton::Left;
        self.give([Input::PointerMove(Point::new(x, y)), Input::PointerDown(left), Input::PointerUp(left)]);
    }

    /// The named element's box, in the viewport.
    #[track_caller]
    pub fn bounds(&mut self, name: &str) -> Rect {
        let element = self.element(name);
        let matrix = self.cx().transform_between(element, None).unwrap();
        matrix.transform_bounds(self.cx().get(element, Element::RENDER_SIZE).unwrap().into())
    }

    #[track_caller]
    pub fn click_on(&mut self, name: &str) {
        let middle = self.bounds(name).center();
        self.click(middle.x, middle.y);
    }

    /// Logs what `describe` makes of each such event that reaches the named object.
    #[track_caller]
    pub fn describe(&mut self, name: &str, kind: EventKind, describe: impl Fn(&Event) -> String + 'static) {
        let object = self.object(name);
        let log = move |log: &mut Log, _: &mut Context, event: &mut Event| {
            log.push(describe(event));
            Ok(())
        };
        self.cx().on(object, kind, log).unwrap();
    }

    /// Logs an object's name whenever such an event reaches it.
    #[track_caller]
    pub fn watch(&mut self, name: &'static str, kind: EventKind) {
        self.describe(name, kind, move |_| name.to_owned());
    }

    /// A game of several files, the first of which is run.
    pub fn of_files(files: &[(&str, &str)]) -> Result<Self> {
        let leak = |text: &str| &*text.as_bytes().to_vec().leak();
        let assets = files.iter().fold(Embedded::new(), |assets, (path, text)| assets.file(path, leak(text)));
        Ok(Self { host: App::new(files[0].0).assets(assets).headless(|_| Ok(Log::default()))? })
    }

    /// Some values as markup spells them, each asked for as `name:path`.
    #[track_caller]
    pub fn show(&mut self, wanted: &str) -> String {
        let pairs = wanted.split(' ').map(|pair| pair.split_once(':').unwrap());
        pairs.map(|(name, path)| self.value(name, path).to_string()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn put(&mut self, name: &str, path: &str, value: impl Into<Value>) {
        let object = self.object(name);
        self.cx().set_by_name(object, path, value).unwrap();
    }

    /// The text of each TextBlock within the named element, with `|` between them.
    pub fn texts(&mut self, name: &str) -> String {
        let (mut pending, mut texts) = (vec![self.element(name)], Vec::new());
        while let Some(element) = pending.pop() {
            texts.extend(self.cx().get(element, TextBlock::TEXT));
            pending.extend(self.cx().children(element).unwrap().collect::<Vec<_>>().into_iter().rev());
        }
        texts.join("|")
    }

    /// Presses and releases keys, a frame for each.
    #[track_caller]
    pub fn tap(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.give([Input::KeyDown(key), Input::KeyUp(key)]));
    }

    /// Makes a value the root's DataContext.
    pub fn bind_to(&mut self, value: &impl serde::Serialize) -> Object {
        let cx = self.cx();
        let data = cx.data(value).unwrap();
        cx.set(cx.root(), Element::DATA_CONTEXT, data).unwrap();
        data
    }

    /// The code and the line of each warning.
    pub fn codes(&mut self) -> Vec<String> {
        self.host.warnings().iter().map(|warning| format!("{} {}", warning.code(), warning.line())).collect()
    }

    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.host.game_mut().entries)
    }

    pub fn warnings(&mut self) -> Vec<String> {
        self.host.warnings().iter().map(ToString::to_string).collect()
    }
}
