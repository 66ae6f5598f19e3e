//! `.aseprite` files as the sources of images.

use footlight::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Studio, rgba, size_of, zlib};

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn dwords(dwords: &[u32]) -> Vec<u8> {
    dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

/// A chunk, or a frame with its magic number for a kind.
fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
    let content = parts.concat();
    [dwords(&[content.len() as u32 + 6]), words(&[kind]), content].concat()
}

fn frame(millis: u16, chunks: &[Vec<u8>]) -> Vec<u8> {
    block(0xF1FA, &[&words(&[chunks.len() as u16, millis, 0, 0, 0]), &chunks.concat()])
}

fn sprite(width: u16, height: u16, depth: u16, frames: &[Vec<u8>]) -> Vec<u8> {
    let mut header = [dwords(&[0]), words(&[0xA5E0, frames.len() as u16, width, height, depth]), dwords(&[1])].concat();
    header.resize(128, 0);
    [header, frames.concat()].concat()
}

const VISIBLE: u16 = 1;
const MULTIPLY: u16 = 1;

fn layer_of(flags: u16, kind: u16, depth: u16, blend_mode: u16, opacity: u8) -> Vec<u8> {
    block(0x2004, &[&words(&[flags, kind, depth, 0, 0, blend_mode]), &[opacity, 0, 0, 0], &string("L"), &dwords(&[0])])
}

fn layer() -> Vec<u8> {
    layer_of(VISIBLE, 0, 0, 0, 255)
}

fn cel_of(layer: u16, x: i16, kind: u16, z_index: i16, content: &[u8]) -> Vec<u8> {
    block(0x2005, &[&words(&[layer, x as u16, 0]), &[255], &words(&[kind, z_index as u16]), &[0; 5], content])
}

fn pixels(picture: &str) -> Vec<u8> {
    let (width, height) = size_of(picture);
    [words(&[width as u16, height as u16]), zlib(&rgba(picture))].concat()
}

fn cel(layer: u16, x: i16, picture: &str) -> Vec<u8> {
    cel_of(layer, x, 2, 0, &pixels(picture))
}

fn tag(name: &str, direction: u8, repeats: u16) -> Vec<u8> {
    block(0x2018, &[&words(&[1]), &[0; 8], &words(&[0, 2]), &[direction], &words(&[repeats]), &[0; 10], &string(name)])
}

/// Red for 0.1 s, green for 0.3 and blue for 0.1. Its slice `tip` is its right pixel, and from frame 2 its left.
fn flashing() -> Vec<u8> {
    let slice = block(0x2022, &[&dwords(&[2, 0, 0]), &string("tip"), &dwords(&[0, 1, 0, 1, 1, 2, 0, 0, 1, 1])]);
    let first = frame(100, &[layer(), cel(0, 0, "rk"), tag("swing", 2, 0), tag("back", 1, 1), slice]);
    sprite(2, 1, 32, &[first, frame(300, &[cel(0, 0, "gy")]), frame(100, &[cel(0, 0, "bk")])])
}

fn showing(attributes: &str, file: &[u8]) -> Studio {
    Studio::new(&format!(r#"<Image Name="it" Source="a.aseprite" {attributes}/>"#), &[("a.aseprite", file)])
}

#[test]
fn visible_layers_are_flattened_with_their_blend_modes_and_a_hidden_group_hides_its_own() {
    let layers =
        [layer(), layer_of(VISIBLE, 0, 0, MULTIPLY, 255), layer_of(0, 1, 0, 0, 255), layer_of(VISIBLE, 0, 1, 0, 255)];
    let cels = [cel(0, -1, "kyyb"), cel(1, 1, "ggg"), cel(3, 0, "rrrr")];
    showing("", &sprite(4, 1, 32, &[frame(100, &[layers.as_slice(), &cels].concat())])).shows("ygkg");
}

#[test]
fn a_slices_centre_is_its_nine_grid_and_its_pivot_can_place_it() {
    // Within the sprite's last three columns, the centre is the middle one and the pivot is after it.
    let key = dwords(&[0, 1, 0, 3, 1, 1, 0, 1, 1, 2, 0]);
    let slice = block(0x2022, &[&dwords(&[1, 3, 0]), &string("bar"), &key]);
    let file = sprite(4, 1, 32, &[frame(100, &[layer(), cel(0, 0, "krgb"), slice])]);
    showing(r#"Slice="bar" Width="6" Height="1""#, &file).shows("rggggb.");
    showing(r#"Slice="bar" Width="6" Height="1" NineGrid="0" Stretch="Fill""#, &file).shows("rrggbb.");
    showing(r#"Slice="bar" AlignToPivot="True" Canvas.Left="3""#, &file).shows(".rgb..");
    showing(r#"Slice="bar" AlignToPivot="True" Canvas.Left="3" FlipX="True""#, &file).shows("..bgr.");
    showing(r#"AlignToPivot="True" Canvas.Left="4""#, &file).shows(".krgb.");
    let brush = r#"<Border Width="5" Height="1"><Border.Background>
        <ImageBrush ImageSource="a.aseprite" Slice="bar"/></Border.Background></Border>"#;
    Studio::new(brush, &[("a.aseprite", &file)]).shows("rgggb.");
}

#[test]
fn a_layers_opacity_fades_it() -> Result<()> {
    let file =
        sprite(1, 1, 32, &[frame(100, &[layer(), layer_of(VISIBLE, 0, 0, 0, 51), cel(0, 0, "k"), cel(1, 0, "r")])]);
    assert_eq!(showing("", &file).host.picture()?.pixel(0, 0), Color::rgb(51, 0, 0));
    Ok(())
}

#[test]
fn a_linked_cel_repeats_an_earlier_one_and_a_z_index_brings_a_cel_forwards() {
    let first = frame(100, &[layer(), layer(), cel(0, 0, "rr"), cel(1, 1, "g")]);
    let second = frame(100, &[cel_of(0, 0, 1, 1, &words(&[0])), cel(1, 1, "bb")]);
    showing(r#"Frame="1""#, &sprite(3, 1, 32, &[first, second])).shows("rrb");
}

#[test]
fn an_indexed_layer_of_tiles_is_drawn_with_its_palette_and_flips() {
    let palette = block(0x2019, &[&dwords(&[3, 1, 2, 0, 0]), &[0, 0], &rgba("r"), &[0, 0], &rgba("b")]);
    let tiles = zlib(&[0, 0, 1, 2]);
    let tileset = block(
        0x2023,
        &[&dwords(&[0, 2, 2]), &words(&[2, 1]), &[0; 16], &string("T"), &dwords(&[tiles.len() as u32]), &tiles],
    );
    let masks = dwords(&[0x1FFF_FFFF, 1 << 31, 1 << 30, 1 << 29]);
    let content = [words(&[3, 1, 32]), masks, vec![0; 10], zlib(&dwords(&[1, 0, 1 | 1 << 31]))].concat();
    let chunks = [palette, tileset, layer_of(VISIBLE, 2, 0, 0, 255), cel_of(0, 0, 3, 0, &content)];
    showing("", &sprite(6, 1, 8, &[frame(100, &chunks)])).shows("rb..br");
}

#[test]
fn a_tag_plays_in_its_direction_with_each_frames_own_duration() -> Result<()> {
    let mut studio = showing(r#"Animation="swing""#, &flashing());
    for (time, shown) in
        [(0.09, "r"), (0.1, "g"), (0.39, "g"), (0.4, "b"), (0.5, "g"), (0.79, "g"), (0.8, "r"), (0.9, "g")]
    {
        studio.host.run_to(time)?;
        studio.shows(shown);
    }
    studio.set("it", "Animation", "back");
    studio.shows("b");
    studio.host.run_to(5.0)?;
    studio.shows("r");
    studio.set("it", "Animation", "swong");
    studio.host.draw()?;
    assert!(studio.warnings().contains("did you mean `swing`?"));
    Ok(())
}

#[test]
fn a_slice_crops_each_frame_where_its_keys_say() {
    let mut studio = showing(r#"Slice="tip" Frame="1""#, &flashing());
    studio.shows("y.");
    studio.set("it", "Frame", 2.0);
    studio.shows("b.");
    assert!(showing(r#"Slice="top""#, &flashing()).warnings().contains("did you mean `tip`?"));
}

#[test]
fn a_saved_file_is_shown() -> Result<()> {
    let mut studio = showing("", &flashing());
    studio.shows("rk.");
    studio.save("a.aseprite", sprite(3, 1, 32, &[frame(100, &[layer(), cel(0, 0, "ygb")])]))?;
    studio.shows("ygb");
    Ok(())
}

#[test]
fn a_file_that_cannot_be_used_gets_a_warning_that_names_it_and_the_cause() {
    let whole = flashing();
    let bomb = cel_of(0, 0, 2, 0, &words(&[65535, 65535]));
    for (file, cause) in [
        (b"GIF89a".to_vec(), "not an Aseprite file"),
        (whole[..whole.len() - 3].to_vec(), "cut short"),
        (sprite(1, 1, 32, &[]), "no frames"),
        (sprite(16000, 16000, 32, &[frame(100, &[])]), "over the limit"),
        (sprite(1, 1, 32, &[frame(100, &[layer(), bomb])]), "over the limit"),
        (sprite(1, 1, 32, &[frame(100, &[layer(), cel_of(0, 0, 2, 0, &words(&[1, 1, 9, 9]))])]), "pixels are damaged"),
    ] {
        let warnings = showing("", &file).warnings();
        assert!(warnings.contains("a.aseprite") && warnings.contains(cause), "{cause}: {warnings}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_damage_to_a_file_ends_the_game(damage in prop::collection::vec((128..flashing().len(), any::<u8>()), 1..4)) {
        let mut file = flashing();
        for (at, byte) in damage {
            file[at] = byte;
        }
        prop_assert!(showing(r#"Animation="swing" Slice="tip""#, &file).host.run_to(0.5).is_ok());
    }
}
