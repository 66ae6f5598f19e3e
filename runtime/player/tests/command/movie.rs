//! `render --duration`, read back by another decoder.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Frame, RgbaImage};

use crate::folder::Folder;

/// A box that moves for 0.3 s over a background, and then keeps still.
fn scene(background: &str) -> Folder {
    Folder::with_scene(&format!(
        r##"<Canvas Width="96" Height="64">{background}
            <Rectangle x:Name="box" Canvas.Top="9" Width="20" Height="20" Fill="#E1572B"/>
            <Canvas.Triggers><EventTrigger><BeginStoryboard><Storyboard>
                <DoubleAnimation Storyboard.TargetName="box" Storyboard.TargetProperty="(Canvas.Left)" To="54" Duration="0:0:0.3"/>
            </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
        </Canvas>"##
    ))
}

/// Thousands of colours.
const BLENDS: &str = r##"
    <Rectangle Width="96" Height="64"><Rectangle.Fill><LinearGradientBrush EndPoint="1,0">
        <GradientStop Color="#102050"/><GradientStop Color="#20A0A0" Offset="1"/>
    </LinearGradientBrush></Rectangle.Fill></Rectangle>
    <Rectangle Width="96" Height="64"><Rectangle.Fill><LinearGradientBrush EndPoint="0,1">
        <GradientStop Color="#00FFD000"/><GradientStop Color="#A0FFD000" Offset="1"/>
    </LinearGradientBrush></Rectangle.Fill></Rectangle>"##;

fn movie(folder: &Folder, name: &str, flags: &str) -> Vec<Frame> {
    folder.run(&format!("render scene.xaml -o {name} {flags}")).exits(0);
    let bytes = Cursor::new(folder.read(name));
    let frames = match name.ends_with("gif") {
        true => GifDecoder::new(bytes).unwrap().into_frames(),
        false => PngDecoder::new(bytes).unwrap().apng().unwrap().into_frames(),
    };
    frames.collect_frames().unwrap()
}

fn still(folder: &Folder, flags: &str) -> RgbaImage {
    folder.run(&format!("render scene.xaml -o still.png {flags}")).exits(0);
    folder.picture("still.png")
}

fn milliseconds(frames: &[Frame]) -> Vec<u32> {
    frames.iter().map(|frame| frame.delay().numer_denom_ms()).map(|(top, bottom)| top / bottom).collect()
}

#[test]
fn an_animated_png_has_the_exact_frames_and_holds_one_that_repeats() {
    let folder = scene(BLENDS);
    let frames = movie(&folder, "a.png", "--time 0.1 --duration 1 --fps 10");
    assert_eq!(milliseconds(&frames), [100, 100, 800]);
    assert!(*frames[1].buffer() == still(&folder, "--time 0.2"));
}

#[test]
fn a_gif_keeps_flat_colours_exactly_and_its_delays_add_up() {
    let folder = scene("");
    let frames = movie(&folder, "a.gif", "--duration 1");
    assert_eq!(milliseconds(&frames), [30, 40, 30, 30, 40, 30, 30, 40, 30, 700]);
    assert!(*frames[6].buffer() == still(&folder, "--time 0.2"));
}

#[test]
fn a_gif_of_many_colours_is_near_them_and_pays_for_its_background_once() {
    let folder = scene(BLENDS);
    let (frames, exact) = (movie(&folder, "a.gif", "--duration 0.4"), still(&folder, "--time 0.3"));
    let last = frames[9].buffer();
    let errors: Vec<_> = last.iter().zip(exact.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).collect();
    assert!(errors.iter().sum::<u32>() < 2 * errors.len() as u32 && errors.iter().all(|&error| error <= 24));
    assert_eq!(last[(60, 15)].0, [0xE1, 0x57, 0x2B, 255]);
    assert_eq!(movie(&folder, "one.gif", "").len(), 1);
    assert!(folder.read("a.gif").len() < 2 * folder.read("one.gif").len());
}

#[test]
fn what_moves_over_a_transparent_background_leaves_no_trail() {
    let folder = scene("");
    for name in ["a.gif", "a.png"] {
        let frames = movie(&folder, name, "--duration 0.4 --fps 10 --background Transparent");
        assert_eq!([10, 60].map(|x| frames[3].buffer()[(x, 15)][3]), [0, 255], "{name}");
    }
}
