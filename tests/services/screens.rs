//! Frames and their pages, from markup and from Rust.

use footlight::actions::Actions;
use footlight::prelude::*;
use footlight::screens::{Lifetime, Navigation, Navigator};

use crate::{RATE, texts, wav};

const LEVEL: &str = r#"<Page Title="level">
    <Canvas>
        <Canvas.Triggers><EventTrigger RoutedEvent="Canvas.Loaded"><BeginStoryboard><Storyboard>
            <DoubleAnimation Storyboard.TargetName="hero" Storyboard.TargetProperty="Width" From="0" To="100" Duration="0:0:100"/>
        </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
        <Rectangle Name="hero"/>
        <InputMap><InputAction Name="Jump" Keys="J"/></InputMap>
        <Button Name="hud" Width="40" Height="40" Navigation.Uri="A.xaml"/>
    </Canvas></Page>"#;
const PAUSE: &str = r#"<Page Title="pause" IsOverlay="True" FocusManager.FocusedElement="{Binding ElementName=resume}">
    <StackPanel HorizontalAlignment="Right">
        <StackPanel.Triggers><EventTrigger RoutedEvent="StackPanel.Loaded"><BeginStoryboard><Storyboard>
            <DoubleAnimation Storyboard.TargetName="hero" Storyboard.TargetProperty="Width" From="0" To="100" Duration="0:0:100"/>
        </Storyboard></BeginStoryboard></EventTrigger></StackPanel.Triggers>
        <Rectangle Name="hero"/>
        <Button Name="resume" Content="Resume" IsCancel="True" Navigation.GoesBack="True"/>
        <Button Name="options" Content="Options" Navigation.Uri="Options.xaml"/>
    </StackPanel></Page>"#;
const PAGES: [(&str, &str); 9] = [
    ("A.xaml", r#"<Page Title="a"><HyperlinkButton Content="B" NavigateUri="/views/b.xaml?n=1"/></Page>"#),
    ("Views/B.xaml", r#"<Page Title="b"/>"#),
    ("Kept.xaml", r#"<Page Title="kept" NavigationCacheMode="Required"/>"#),
    ("Cut.xaml", r#"<Page Title="cut" Navigation.Transition="None"/>"#),
    ("Level.xaml", LEVEL),
    ("Pause.xaml", PAUSE),
    (
        "Options.xaml",
        r#"<Page Title="options" IsOverlay="True"><Button IsCancel="True" Navigation.GoesBack="True"/></Page>"#,
    ),
    ("Broken.xaml", "<Page>\n<Canvas Width='wide'/></Page>"),
    ("Self.xaml", r#"<Page><Frame Source="Self.xaml"/></Page>"#),
];

/// A game that writes down its pages' events.
#[derive(Default)]
struct Diary {
    events: Vec<String>,
    cancels: bool,
    ticks: u32,
}

impl Game for Diary {
    fn page_event(&mut self, cx: &mut Context, event: &Event) -> Result<()> {
        let names = [
            (Page::NAVIGATED_TO, "to"),
            (Page::NAVIGATING_FROM, "leaving"),
            (Page::NAVIGATED_FROM, "from"),
            (Page::FRAGMENT_NAVIGATION, "fragment"),
            (Page::COVERED, "covered"),
            (Page::UNCOVERED, "uncovered"),
        ];
        let name = names.iter().find(|(kind, _)| *kind == event.kind()).unwrap().1;
        let mode = Navigation::current(cx).unwrap().mode;
        self.events.push(format!("{name} {} {mode:?}", cx.get(event.sender(), Page::TITLE)?));
        event.set_cancelled(self.cancels);
        Ok(())
    }
}

struct Stage {
    host: Headless<Diary>,
    frame: Navigator,
}

impl Stage {
    fn new(frame: &str) -> Self {
        let files = texts(&PAGES).file("hum.wav", wav(0.5, RATE).leak());
        let app = App::from_markup(format!(r#"<Grid Width="200" Height="100">{frame}</Grid>"#)).assets(files);
        let mut host = app.extension(Actions::register).headless(|_| Ok(Diary::default())).unwrap();
        let root = host.context().root();
        let frame = Navigator::of(host.context(), root).unwrap();
        Self { host, frame }
    }

    fn at(source: &str) -> Self {
        Self::new(&format!(r#"<Frame Source="{source}"/>"#))
    }

    fn cx(&mut self) -> &mut Context {
        self.host.context()
    }

    fn ask(&mut self, request: impl FnOnce(Navigator, &mut Context) -> Result<()>) -> &mut Self {
        request(self.frame, self.host.context()).unwrap();
        self.wait(0.0)
    }

    fn go(&mut self, uri: &str) -> &mut Self {
        self.ask(|frame, cx| frame.navigate(cx, uri))
    }

    fn wait(&mut self, secs: f64) -> &mut Self {
        self.host.step(secs).unwrap();
        self
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.host.send(Input::KeyDown(key));
        self.host.send(Input::KeyUp(key));
        self.wait(0.0)
    }

    fn click(&mut self, x: f64, y: f64) -> &mut Self {
        self.host.send(Input::PointerMove(Point::new(x, y)));
        self.host.send(Input::PointerDown(PointerButton::Left));
        self.host.send(Input::PointerUp(PointerButton::Left));
        self.wait(0.0)
    }

    fn page(&mut self) -> Element {
        self.frame.page(self.host.context()).unwrap()
    }

    fn title(&mut self) -> String {
        let page = self.page();
        self.cx().get(page, Page::TITLE).unwrap()
    }

    fn events(&mut self) -> String {
        std::mem::take(&mut self.host.game_mut().events).join(", ")
    }

    fn width_of_hero(&mut self, page: Element) -> f64 {
        let hero = self.cx().find_in(page, "hero").unwrap().unwrap();
        self.cx().get(hero, Element::WIDTH).unwrap().round()
    }

    fn opacity_of(&mut self, page: Element) -> f64 {
        let host = self.cx().parent(page).unwrap().unwrap();
        self.cx().get(host, Element::OPACITY).unwrap()
    }
}

#[test]
fn a_link_navigates_and_the_history_leads_back_and_forward() {
    let mut stage = Stage::at("A.xaml");
    assert_eq!(stage.events(), "to a New");
    let first = stage.page();
    let frame = stage.frame;
    assert!(frame.go_back(stage.cx()).is_err());
    assert_eq!(stage.click(5.0, 5.0).events(), "leaving a New, from a New, to b New");
    assert_eq!(frame.query(stage.cx())["n"], "1");
    assert!(!stage.cx().exists(first));
    assert_eq!(stage.ask(Navigator::go_back).events(), "leaving b Back, from b Back, to a Back");
    assert!(!frame.can_go_back(stage.cx()));
    assert_eq!(stage.ask(Navigator::go_forward).title(), "b");
    assert_eq!(stage.cx().get_by_name(frame.frame(), "Source").unwrap(), "/views/b.xaml?n=1".into());
    assert_eq!(stage.cx().get_by_name(frame.frame(), "CanGoBack").unwrap(), true.into());
    assert!(stage.host.warnings().is_empty());
}

#[test]
fn the_same_address_changes_nothing_but_its_fragment_unless_it_replaces() {
    let mut stage = Stage::at("A.xaml");
    let first = stage.page();
    stage.events();
    assert_eq!(stage.go("/a.xaml").events(), "");
    assert_eq!(stage.go("#end").events(), "fragment a New");
    assert_eq!(stage.page(), first);
    assert_ne!(stage.ask(|frame, cx| frame.replace(cx, "A.xaml")).page(), first);
    assert!(!stage.frame.can_go_back(stage.host.context()));
}

#[test]
fn setting_source_navigates_through_the_mapper_and_a_page_can_cancel() {
    let mut stage = Stage::new(
        r#"<Frame><Frame.UriMapper><UriMapper>
            <UriMapping Uri="" MappedUri="/A.xaml"/><UriMapping Uri="/{name}" MappedUri="/Views/{name}.xaml"/>
        </UriMapper></Frame.UriMapper></Frame>"#,
    );
    assert_eq!(stage.title(), "a");
    let set_source = |frame: Navigator, cx: &mut Context| cx.set_by_name(frame.frame(), "Source", "/B");
    stage.host.game_mut().cancels = true;
    assert_eq!(stage.ask(set_source).title(), "a");
    stage.host.game_mut().cancels = false;
    assert_eq!(stage.ask(set_source).title(), "b");
}

#[test]
fn a_missing_or_broken_page_is_reported_and_the_old_one_stays() {
    let mut stage = Stage::at("A.xaml");
    assert_eq!(stage.go("Gone.xaml").go("Broken.xaml").title(), "a");
    let found: Vec<_> = stage.host.warnings().iter().map(|it| (it.code(), it.file(), it.line())).collect();
    assert_eq!(found, [("missing-asset", "<markup>", 1), ("invalid-value", "Broken.xaml", 2)]);
}

#[test]
fn a_page_that_shows_itself_ends_in_a_warning() {
    let mut stage = Stage::at("Self.xaml");
    assert!(stage.host.warnings()[0].message().contains("nested"));
}

#[test]
fn an_overlay_pauses_the_page_beneath_and_runs_on_real_time() {
    let mut stage = Stage::at("Level.xaml");
    let level = stage.wait(2.0).page();
    stage.events();
    assert_eq!(stage.go("Pause.xaml").events(), "covered level New, to pause New");
    let pause = stage.wait(0.0).wait(3.0).page();
    assert_eq!((stage.width_of_hero(level), stage.width_of_hero(pause)), (2.0, 3.0));
    assert_eq!(stage.press(Key::Escape).events(), "leaving pause Back, from pause Back, uncovered level Back");
    assert_eq!(stage.wait(1.0).width_of_hero(level), 3.0);
}

#[test]
fn a_covered_page_takes_no_click_focus_or_action_and_still_looks_enabled() {
    let mut stage = Stage::at("Level.xaml");
    let level = stage.page();
    let hud = stage.cx().find_in(level, "hud").unwrap().unwrap();
    assert!(Actions::was_pressed(stage.press(Key::J).cx(), "Jump").unwrap());
    assert_eq!(stage.go("Pause.xaml").click(5.0, 5.0).title(), "pause");
    assert!(!Actions::was_pressed(stage.press(Key::J).cx(), "Jump").unwrap());
    for _ in 0..4 {
        assert!(!stage.press(Key::Tab).cx().get(hud, Element::IS_FOCUSED).unwrap());
    }
    assert!(stage.cx().get(hud, Element::IS_ENABLED).unwrap());
    assert_eq!(stage.press(Key::Escape).click(5.0, 5.0).title(), "a");
}

#[test]
fn overlays_stack_give_the_focus_back_and_stay_out_of_the_history() {
    let mut stage = Stage::at("Level.xaml");
    let pause = stage.go("Pause.xaml").page();
    assert_eq!(stage.press(Key::Down).press(Key::Enter).title(), "options");
    assert_eq!(stage.press(Key::Escape).wait(0.1).page(), pause);
    let options = stage.cx().find_in(pause, "options").unwrap().unwrap();
    assert!(stage.cx().get(options, Element::IS_FOCUSED).unwrap() && stage.cx().is_world_paused());
    assert!(!stage.go("A.xaml").cx().is_world_paused());
    assert_eq!(stage.ask(Navigator::go_back).title(), "level");
}

#[test]
fn a_page_takes_its_timers_sequences_handlers_and_sounds_with_it() -> Result<()> {
    let mut stage = Stage::at("A.xaml");
    let objects = stage.go("Views/B.xaml").cx().object_count();
    let page = stage.page();
    let count = |diary: &mut Diary, _: &mut Context| {
        diary.ticks += 1;
        Ok(())
    };
    let hum = stage.cx().sound("hum.wav")?;
    let (own, lasting) = Lifetime::of(stage.cx(), page).run(stage.cx(), |cx| {
        // What a page's timer starts is the page's too.
        cx.after(0.5, move |_: &mut (), cx| cx.every(1.0, count).map(drop))?;
        cx.run(Sequence::new().wait(5.0).call(count))?;
        cx.on(cx.root(), Element::KEY_DOWN, move |diary, cx, _| count(diary, cx))?;
        let looping = |cx: &mut Context| cx.play_with(&hum, Playback::new().looping());
        Ok::<_, Error>((looping(cx), Lifetime::GAME.run(cx, looping)))
    })?;
    assert_eq!(stage.wait(0.5).wait(1.0).press(Key::K).host.game().ticks, 2);
    stage.go("A.xaml").wait(5.0).wait(5.0).press(Key::K).go("Views/B.xaml");
    assert_eq!(stage.host.game().ticks, 2);
    assert_eq!((stage.cx().is_playing(own), stage.cx().is_playing(lasting)), (false, true));
    assert_eq!(stage.cx().object_count(), objects);
    Ok(())
}

#[test]
fn a_cached_page_comes_back_as_it_was() {
    let mut stage = Stage::at("Kept.xaml");
    let kept = stage.page();
    assert_eq!(stage.go("A.xaml").ask(Navigator::go_back).page(), kept);
    let frame = stage.go("A.xaml").frame.frame();
    stage.cx().remove(frame).unwrap();
    assert!(!stage.wait(0.0).cx().exists(kept));
}

#[test]
fn a_fade_frees_the_old_page_before_it_makes_the_new() {
    let mut stage = Stage::new(r#"<Frame Source="A.xaml" Transition="Fade" TransitionTime="2"/>"#);
    let old = stage.page();
    assert_eq!(stage.opacity_of(old), 1.0);
    assert_eq!(stage.go("Level.xaml").wait(0.25).opacity_of(old), 0.75);
    assert_eq!(stage.frame.page(stage.host.context()), None);
    // A page that has been left has no say.
    let frame = stage.frame;
    Lifetime::of(stage.cx(), old).run(stage.cx(), |cx| frame.navigate(cx, "Kept.xaml")).unwrap();
    let new = stage.wait(0.75).wait(0.5).page();
    assert_eq!((stage.cx().exists(old), stage.title(), stage.opacity_of(new)), (false, "level".to_owned(), 0.5));
    assert_eq!(stage.wait(0.5).opacity_of(new), 1.0);
    assert_eq!(stage.go("Cut.xaml").title(), "cut");
}

#[test]
fn a_slide_goes_left_and_comes_back_from_there() {
    let mut stage = Stage::new(r#"<Frame Source="A.xaml" Transition="Slide" TransitionTime="1"/>"#);
    let left_of = |stage: &mut Stage, page| stage.cx().point_in(page, Point::ZERO).map(|it| -it.x).unwrap();
    let old = stage.page();
    let new = stage.go("Views/B.xaml").wait(0.5).page();
    assert_eq!((left_of(&mut stage, old), left_of(&mut stage, new)), (-100.0, 100.0));
    let again = stage.ask(Navigator::go_back).wait(0.5).page();
    assert_eq!((left_of(&mut stage, again), left_of(&mut stage, new)), (-100.0, 100.0));
    assert!(!stage.cx().exists(old));
}

#[test]
fn a_games_own_component_named_frame_is_not_hidden() -> Result<()> {
    let files = texts(&[("Frame.xaml", r#"<Ellipse Width="7"/>"#)]);
    let mut host = App::from_markup(r#"<Canvas><Frame Name="own"/></Canvas>"#).assets(files).headless(|_| Ok(()))?;
    let own = host.context().find("own")?;
    assert_eq!(host.context().get(own, Element::WIDTH)?, 7.0);
    Ok(())
}
