//! Every limit holds under a cap on memory and on processor time: input that is over one is refused before it is taken in.

use std::process::Command;

use crate::folder::{Folder, Outcome};

/// Kilobytes of data, and seconds. Either is far less than going past a limit would take.
const CAPS: &str = "ulimit -d 400000 && ulimit -t 10";

/// The codes of the errors and warnings that `check` gives.
#[track_caller]
fn codes(folder: &Folder) -> Vec<String> {
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"{CAPS} && exec "$0" check --json scene.xaml"#), env!("CARGO_BIN_EXE_footlight")]);
    let outcome = Outcome::of(command.current_dir(folder.path("")));
    assert!(matches!(outcome.status, Some(0 | 1)), "{outcome:?}");
    let mut codes: Vec<_> = outcome.json().iter().map(|found| found["code"].as_str().unwrap().to_owned()).collect();
    codes.dedup();
    codes
}

fn codes_of(markup: &str) -> Vec<String> {
    codes(&Folder::with_scene(markup))
}

/// A scene that uses the last of some files, each of which is made from the name of the one before.
fn chain(count: usize, first: &str, next: impl Fn(&str) -> String) -> Folder {
    let folder = Folder::with_scene(&next(&format!("F{count}"))).and("F0.xaml", first);
    (1..=count).for_each(|number| folder.write(&format!("F{number}.xaml"), next(&format!("F{}", number - 1))));
    folder
}

#[test]
fn markup_is_at_most_128_mib() {
    let folder = Folder::with_scene("<Canvas/>");
    folder.grow("scene.xaml", 1 << 32);
    assert_eq!(codes(&folder), ["limit"]);
    let folder = Folder::with_scene("<local:Big/>").and("Big.xaml", "<Canvas/>");
    folder.grow("Big.xaml", (128 << 20) + 1);
    assert_eq!(codes(&folder), ["limit"]);
}

#[test]
fn nesting_is_at_most_256_deep_however_it_comes_about() {
    let nested = |depth, inner: &str| ["<Grid>".repeat(depth), inner.to_owned(), "</Grid>".repeat(depth)].concat();
    assert_eq!(codes_of(&nested(256, "")), [""; 0]);
    assert_eq!(codes_of(&nested(1_000_000, "")), ["limit"]);
    assert_eq!(codes(&chain(3, "<Grid/>", |inner| nested(100, &format!("<local:{inner}/>")))), ["limit"]);
    assert_eq!(codes(&chain(300, "<Grid/>", |inner| format!("<local:{inner}/>"))), ["limit"]);
    assert_eq!(codes_of(&["<Button>".repeat(200), "</Button>".repeat(200)].concat()), ["limit"]);
}

#[test]
fn there_are_at_most_4_million_objects_however_they_come_about() {
    assert_eq!(codes_of(&format!("<Canvas>{}</Canvas>", "<Line/>".repeat(4_000_000))), ["limit"]);
    assert_eq!(
        codes(&chain(30, "<Line/>", |inner| format!("<Grid>{}</Grid>", format!("<local:{inner}/>").repeat(9)))),
        ["limit"]
    );
    let merge = |inner: &str| {
        format!(
            "<ResourceDictionary>{}</ResourceDictionary>",
            format!("<ResourceDictionary Source='{inner}.xaml'/>").repeat(9)
        )
    };
    assert_eq!(codes(&chain(30, "<ResourceDictionary/>", merge)), ["limit"]);

    let user = |number: usize| format!("<Control Template='{{StaticResource t{number}}}'/>");
    let template = |number: usize| {
        format!("<ControlTemplate x:Key='t{number}'><Grid>{}</Grid></ControlTemplate>", user(number - 1).repeat(2))
    };
    let templates: String = (1..=40).map(template).collect();
    let first = "<ControlTemplate x:Key='t0'><Line/></ControlTemplate>";
    assert_eq!(
        codes_of(&format!("<Grid><Grid.Resources>{first}{templates}</Grid.Resources>{}</Grid>", user(40))),
        ["limit"]
    );

    let big = format!("<Grid>{}</Grid>", "<Line/>".repeat(3000));
    let items = "<sys:String>a</sys:String>".repeat(3000);
    let list = format!(
        "<ItemsControl><ItemsControl.ItemTemplate><DataTemplate>{big}</DataTemplate></ItemsControl.ItemTemplate>{items}</ItemsControl>"
    );
    assert_eq!(codes_of(&list), ["limit"]);
}

#[test]
fn an_image_and_a_target_are_at_most_16384_pixels_a_side() {
    // The header of a BMP file that claims 30,000 pixels each way.
    let numbers = [54_u32, 0, 54, 40, 30_000, 30_000, 1 | 24 << 16, 0, 0, 0, 0, 0, 0];
    let bitmap = [&b"BM"[..], numbers.map(u32::to_le_bytes).as_flattened()].concat();
    assert_eq!(codes(&Folder::with_scene("<Image Source='a.bmp'/>").and("a.bmp", bitmap)), ["limit"]);
    assert_eq!(codes_of("<Canvas Width='16385' Height='16385'/>"), ["limit"]);
}

#[test]
fn a_dtd_is_refused() {
    let entities: String = (1..30).map(|number| format!("<!ENTITY e{number} '&e{0};&e{0};'>", number - 1)).collect();
    assert_eq!(
        codes_of(&format!("<!DOCTYPE a [<!ENTITY e0 'a'>{entities}]><TextBlock Text='&e29;'/>")),
        ["malformed-xml"]
    );
}

#[test]
fn nothing_outside_the_games_folder_is_read() {
    for markup in [
        "<Image Source='../a.png'/>",
        "<Image Source='https://example.invalid/a.png'/>",
        "<ResourceDictionary Source='../a.xaml'/>",
    ] {
        assert_eq!(codes_of(markup), ["missing-asset"], "{markup}");
    }
}

#[test]
fn a_billion_dashes_take_no_time() {
    assert_eq!(codes_of("<Line X2='1e9' Stroke='Red' StrokeDashArray='0.5 0.5'/>"), [""; 0]);
}
