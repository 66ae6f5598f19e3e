//! Silverlight projects as they lie on disk, and `footlight port`.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::folder::Folder;

const APP: &str = r#"<Application x:Class="Moon.App" Startup="Start">
    <Application.Resources><SolidColorBrush x:Key="sky" Color="Navy"/></Application.Resources></Application>"#;
const APP_CODE: &str = "// RootVisual = new MainPage();\r\nthis.RootVisual = new Moon.Views.Flight();";
const FLIGHT: &str = r#"<UserControl x:Class="Moon.Views.Flight" xmlns:parts="clr-namespace:Moon.Parts" Tag="a > b"
    Width="40" Height="20" Loaded="Page_Loaded">
    <Canvas x:Name="sky" Background="{StaticResource sky}">
        <parts:HUDLander x:Name="lander"/>
        <Button x:Name="play" Click="Play_Click" Visibility="Collapsed"/>
    </Canvas>
</UserControl>"#;
const FLIGHT_CODE: &str =
    "class Flight {\n    public Flight() {}\n    private void Play_Click (object s, EventArgs e) {}\n}";
const LANDER: &str = r#"<Image x:Class="Moon.Parts.HUDLander" Source="/Moon;component/ART/red%20hull.png"/>"#;
const OTHER_PAGE: &str = r#"<UserControl x:Class="Moon.MainPage"><Calendar/></UserControl>"#;

fn hull() -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    let pixels = image::RgbaImage::from_pixel(4, 4, image::Rgba([255, 0, 0, 255]));
    pixels.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

fn solution() -> Folder {
    Folder::with_scene("<Canvas/>")
        .and("src/Moon.sln", "")
        .and("src/Moon.Web/Splash.xaml", "<Canvas/>")
        .and("src/Moon/Moon.csproj", "")
        .and("src/Moon/app.xaml", APP)
        .and("src/Moon/App.xaml.cs", APP_CODE)
        .and("src/Moon/MainPage.xaml", OTHER_PAGE)
        .and("src/Moon/Views/Flight.xaml", FLIGHT)
        .and("src/Moon/Views/Flight.xaml.cs", FLIGHT_CODE)
        .and("src/Moon/Parts/Lander.XAML", LANDER)
        .and("src/Moon/Physics.cs", "class Physics {}\n")
        .and("src/Moon/Art/Red Hull.PNG", hull())
        .and("src/Moon/obj/Debug/App.xaml", "<not markup")
}

/// Some bytes that stand for an assembly, around a `.resources` table of streams.
fn assembly(files: &[(&str, &[u8])]) -> Vec<u8> {
    let number = |number: usize| u32::try_from(number).unwrap().to_le_bytes();
    let reader = b"\x29System.Resources.ResourceReader, mscorlib\x23System.Resources.RuntimeResourceSet";
    let mut table = [&number(0xBEEF_CACE)[..], &number(1), &number(reader.len()), reader].concat();
    table.extend([number(2), number(files.len()), number(0)].concat());
    table.resize(table.len().next_multiple_of(8) + 8 * files.len(), 0);
    let mut names = Vec::new();
    let mut data = Vec::new();
    for (name, bytes) in files {
        names.push(u8::try_from(2 * name.len()).unwrap());
        names.extend(name.encode_utf16().flat_map(u16::to_le_bytes));
        names.extend(number(data.len()));
        data.extend([&[0x21][..], &number(bytes.len()), bytes].concat());
    }
    let data_offset = number(table.len() + 4 + names.len());
    [&b"MZ \xCE\xCA\xEF\xBE code"[..], &table, &data_offset, &names, &data, b"metadata"].concat()
}

fn xap(assembly: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let library = self::assembly(&[("app.xaml", b"<not markup")]);
    let manifest = br#"<Deployment EntryPointAssembly="Moon"/>"#;
    for (name, bytes) in [("AppManifest.xaml", &manifest[..]), ("Library.dll", &library), ("Moon.dll", assembly)] {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn game_assembly() -> Vec<u8> {
    let hull = hull();
    let markup = [("app.xaml", APP), ("views/flight.xaml", FLIGHT), ("parts/lander.xaml", LANDER)];
    let mut files = markup.map(|(name, text)| (name, text.as_bytes())).to_vec();
    files.extend([("art/red%20hull.png", &hull[..]), ("../outside.txt", b"")]);
    assembly(&files)
}

#[track_caller]
fn assert_shows_the_flight(folder: &Folder, game: &str) {
    folder.run(&format!("render {game} -o out.png")).exits(0);
    let picture = folder.picture("out.png");
    assert_eq!(picture.dimensions(), (40, 20));
    assert_eq!([picture[(1, 1)].0, picture[(30, 10)].0], [[255, 0, 0, 255], [0, 0, 128, 255]]);
}

#[test]
fn a_solution_plays_the_page_that_its_code_shows_and_check_reads_every_page() {
    let folder = solution();
    assert_shows_the_flight(&folder, "src");
    folder.run("check src/Moon").exits(0).says("MainPage.xaml:1:").says("Calendar").says("Play_Click");
}

#[test]
fn a_xap_plays_from_the_resources_in_its_assemblies() {
    let folder = solution().and("Moon.XAP", xap(&game_assembly()));
    assert_shows_the_flight(&folder, "Moon.XAP");
    folder.run("port Moon.XAP").exits(0);
    assert_shows_the_flight(&folder, "Moon-port");
    assert!(!folder.path("outside.txt").exists());
}

#[test]
fn a_damaged_xap_is_named() {
    let whole = game_assembly();
    let folder = solution().and("cut.xap", xap(&whole[..whole.len() / 2])).and("text.xap", "no zip");
    folder.run("check cut.xap").exits(1).says("`moon.dll` in `cut.xap`: its resources are damaged");
    folder.run("check text.xap").exits(1).says("is not a zip file");
}

#[test]
fn a_start_that_is_ambiguous_or_missing_is_explained() {
    let folder = solution().and("two/A.xaml", "<Grid/>").and("two/B.xaml", "<Grid/>").and("src/Mars/App.xaml", APP);
    folder.run("check two").exits(1).says("name one of `A.xaml`, `B.xaml`");
    folder.run("check src").exits(1).says("name one of `Mars`, `Moon`");
    folder.write("two/App.xaml", r#"<Application StartupUri="C.xaml"/>"#);
    folder.run("check two").exits(1).says("starts with `C.xaml`");
}

#[test]
fn port_writes_a_class_for_each_page_and_lists_the_rest() {
    let folder = solution();
    let list = folder.run("port src -o game").exits(0).stdout;
    for item in [
        "`Views/flight.py`: `Flight`, with 2 handlers, from `Views/Flight.xaml.cs` (4 lines)",
        "`Parts/hudlander.py`: `HUDLander`, with 0 handlers",
        "`Physics.cs` (1 line)",
        "`MainPage.xaml`, line 2:",
    ] {
        assert!(list.contains(item), "{item}: {list}");
    }
    assert!(!list.contains("no code handles `P"), "{list}");
    assert!(list.starts_with(&String::from_utf8(folder.read("game/PORTING.md")).unwrap()));
    assert!(!folder.path("game/Physics.cs").exists() && !folder.path("game/Moon.csproj").exists());
    assert_eq!(folder.read("src/Moon/Views/Flight.xaml"), FLIGHT.as_bytes());
    assert_shows_the_flight(&folder, "game");

    let code = String::from_utf8(folder.read("game/Views/flight.py")).unwrap();
    assert!(code.contains("Handles play.Click. To port: Flight.xaml.cs, line 3."), "{code}");
    let filled = code.replace(r#""""Handles UserControl.Loaded.""""#, "self.lander.Opacity = 0.5");
    folder.write("game/Views/flight.py", filled);
    let values = folder.run("inspect game --get lander:Opacity").exits(0).stdout;
    assert!(values.contains("0.5"), "{values}");
}

#[test]
fn port_gives_a_phones_first_page_a_frame() {
    let page =
        r#"<PhoneApplicationPage x:Class="Start"><HyperlinkButton NavigateUri="/Gone.xaml"/></PhoneApplicationPage>"#;
    let manifest = r#"<Deployment><App><Tasks><DefaultTask NavigationPage="Start.xaml"/></Tasks></App></Deployment>"#;
    let folder = solution().and("phone/Start.xaml", page).and("phone/Properties/WMAppManifest.xml", manifest);
    assert!(folder.run("port phone").exits(0).stdout.contains("Gone.xaml"));
    let tree = folder.run("inspect phone-port").exits(0).stdout;
    assert!(tree.starts_with("Frame") && tree.contains("HyperlinkButton"), "{tree}");
}

#[test]
fn port_writes_neither_in_the_original_nor_over_anything() {
    let folder = solution().and("mine/notes.txt", "");
    folder.run("port src -o src/new/game").exits(1).says("within the original");
    folder.run("port src -o mine").exits(1).says("is there already");
    assert!(!folder.path("src/new").exists() && !folder.path("mine/App.xaml").exists());
}
