//! The rules that a window and a page share, on a platform that only notes what it is told.

use footlight_scene::Scene;
use image::RgbaImage;

use super::*;
use crate::{App, Cursor, Embedded, Key, Rect, Replay};

#[derive(Default)]
struct Fake<const CAN_RESIZE: bool> {
    pixels: [u32; 2],
    is_lost: bool,
    fit: Option<Fit>,
    icon: Option<RgbaImage>,
    full_screen_requests: Vec<bool>,
    text_field: Option<TextField>,
    copied: Option<String>,
}

type Window = Fake<true>;
type Page = Fake<false>;

impl<const CAN_RESIZE: bool> Platform for Fake<CAN_RESIZE> {
    const CAN_RESIZE: bool = CAN_RESIZE;

    fn area(&self) -> Area {
        Area { pixels: self.pixels, scale_factor: 1.0, max_side: 4096 }
    }

    fn request_size(&mut self, pixels: [u32; 2]) {
        if CAN_RESIZE {
            self.pixels = pixels;
        }
    }

    fn can_draw(&self) -> bool {
        !self.is_lost
    }

    fn draw(&mut self, _: &mut Scene, fit: Option<Fit>) -> Result<Option<usize>> {
        self.fit = fit;
        Ok(None)
    }

    fn set_title(&mut self, _: &str) {}

    fn set_icon(&mut self, icon: RgbaImage) {
        self.icon = Some(icon);
    }

    fn set_cursor(&mut self, _: Cursor) {}

    fn set_full_screen(&mut self, is_full_screen: bool) {
        self.full_screen_requests.push(is_full_screen);
    }

    fn set_text_field(&mut self, field: Option<TextField>) {
        self.text_field = field;
    }

    fn copy(&mut self, text: String) {
        self.copied = Some(text);
    }
}

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Runs frame 0 in an area of 600 by 600.
fn start<const CAN_RESIZE: bool>(app: App) -> Result<(RealTimeHost, Fake<CAN_RESIZE>)> {
    let (driver, game) = app.load(|_| Ok(()), crate::app::Mode::Headless)?;
    let mut host = RealTimeHost::new(driver, Box::new(game), Pacer::default());
    let mut platform = Fake { pixels: [600, 600], ..Fake::default() };
    host.turn(&mut platform, ms(0))?;
    Ok((host, platform))
}

/// The size on screen, in a window and in a page.
fn shown_sizes(app: impl Fn() -> App) -> Result<[[u32; 2]; 2]> {
    let (_, window): (_, Window) = start(app())?;
    let (_, page): (_, Page) = start(app())?;
    Ok([window.fit, page.fit].map(|fit| fit.unwrap().size))
}

#[test]
fn a_game_of_fixed_size_is_scaled_to_fit_in_every_host() -> Result<()> {
    let sized_root = || App::from_markup(r#"<Grid Width="200" Height="100"/>"#);
    let sized_canvas = || App::from_markup("<Canvas/>").size(200, 100);
    assert_eq!(shown_sizes(sized_root)?, [[600, 300]; 2]);
    assert_eq!(shown_sizes(sized_canvas)?, [[600, 300]; 2]);
    assert_eq!(shown_sizes(|| App::from_markup("<Canvas/>"))?, [[600, 600]; 2]);
    Ok(())
}

#[test]
fn a_root_that_lays_out_follows_a_window_and_is_scaled_in_a_page() -> Result<()> {
    assert_eq!(shown_sizes(|| App::from_markup(r#"<Window Width="200" Height="100"/>"#))?, [[600, 600], [600, 300]]);
    assert_eq!(shown_sizes(|| App::from_markup("<Grid/>").size(200, 100))?, [[600, 600], [600, 300]]);
    Ok(())
}

#[test]
fn markup_chooses_the_scaling_for_every_host() -> Result<()> {
    for (scaling, expected) in [("None", [600, 600]), ("Uniform", [600, 240]), ("Integer", [500, 200])] {
        let markup = format!(r#"<Window Width="250" Height="100" HostWindow.Scaling="{scaling}"/>"#);
        assert_eq!(shown_sizes(|| App::from_markup(&markup))?, [expected; 2], "{scaling}");
    }
    Ok(())
}

#[test]
fn the_icon_reaches_the_platform_at_a_size_that_is_of_use() -> Result<()> {
    let mut png = std::io::Cursor::new(Vec::new());
    RgbaImage::from_pixel(512, 256, image::Rgba([255, 0, 0, 128])).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let assets = Embedded::new().file("icon.png", png.into_inner().leak());
    let (_, window): (_, Window) = start(App::from_markup(r#"<Grid HostWindow.Icon="icon.png"/>"#).assets(assets))?;
    let icon = window.icon.unwrap();
    assert_eq!((icon.dimensions(), icon[(9, 9)].0), ((256, 128), [255, 0, 0, 128]));
    Ok(())
}

#[test]
fn the_game_is_paused_while_the_graphics_are_lost_and_no_key_stays_down() -> Result<()> {
    let (mut host, mut page): (_, Page) = start(App::from_markup("<Canvas/>"))?;
    host.driver.cx.every(0.01, |_: &mut (), _| Ok(()))?;
    host.driver.inputs.push(Input::KeyDown(Key::A));
    host.turn(&mut page, ms(50))?;
    let before = host.driver.now();

    page.is_lost = true;
    host.driver.inputs.extend([Input::KeyUp(Key::A), Input::KeyDown(Key::B)]);
    host.turn(&mut page, ms(100))?;
    assert_eq!(host.next_turn(&page, ms(100)), None);
    page.is_lost = false;
    host.turn(&mut page, ms(5000))?;

    let keyboard = host.driver.cx.keyboard();
    assert!(keyboard.was_released(Key::A) && !keyboard.is_down(Key::B));
    assert_eq!(host.driver.now(), before);
    Ok(())
}

#[test]
fn full_screen_that_the_system_has_entered_is_read_back_and_not_asked_for() -> Result<()> {
    let (mut host, mut window): (_, Window) = start(App::from_markup("<Canvas/>"))?;
    host.full_screen_changed(true);
    host.resized(window.pixels);
    host.turn(&mut window, ms(50))?;
    assert!(host.driver.cx.is_full_screen() && window.full_screen_requests.is_empty());
    Ok(())
}

#[test]
fn the_platform_is_told_where_a_focused_text_box_is_and_whether_it_is_a_password() -> Result<()> {
    let markup = r#"<Canvas Width="200" Height="100">
        <PasswordBox Name="secret" Canvas.Left="10" Canvas.Top="20" Width="50" Height="30"/>
    </Canvas>"#;
    let (mut host, mut window): (_, Window) = start(App::from_markup(markup))?;
    assert_eq!(window.text_field, None);
    let secret = host.driver.cx.find("secret")?;
    host.driver.cx.focus(secret)?;
    host.pacer.wake();
    host.turn(&mut window, ms(50))?;
    assert_eq!(window.text_field, Some(TextField { is_password: true, bounds: Rect::new(30.0, 210.0, 150.0, 90.0) }));
    Ok(())
}

#[test]
fn a_recording_keeps_its_viewport_and_leaves_the_clipboard_alone_in_a_page_too() -> Result<()> {
    let recording = "footlight-replay 2\nviewport 300 100 1\n0 frame\n0.01 key press Tab\n0.01 key down LeftCtrl\n\
                     0.01 key press A\n0.01 key press C\n0.01 frame";
    let app = App::from_markup(r#"<Grid><TextBox Text="mine"/></Grid>"#).replay(Replay::parse(recording)?);
    let (mut host, mut page): (_, Page) = start(app)?;
    host.turn(&mut page, ms(50))?;
    assert!(page.text_field.is_some() && page.copied.is_none());
    assert_eq!((host.driver.cx.viewport(), page.fit.unwrap().size), (Size::new(300.0, 100.0), [600, 200]));
    Ok(())
}
