//! Each file in `scenes` shows one topic, and has its picture beside it.
//!
//! The pictures are Footlight's own output, model-labelled: each was checked by eye against the rules that its
//! scene's comments give. They catch change. They are no evidence of what Silverlight drew.

use std::path::Path;

use image::RgbaImage;

use crate::picture::compare_with_file;
use crate::stage::Stage;

#[test]
fn each_scene_looks_like_the_picture_beside_it() {
    compare_scenes(|scene| Stage::open(scene).picture());
}

#[test]
fn the_general_pipelines_of_a_window_draw_the_same_pictures() {
    compare_scenes(|scene| Stage::open(scene).with_warm_pipelines().picture());
}

fn compare_scenes(draw: impl Fn(&Path) -> RgbaImage) {
    let files = std::fs::read_dir(crate::repository("tests/pixels/scenes")).unwrap().map(|entry| entry.unwrap().path());
    let scenes: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "xaml")).collect();
    assert!(!scenes.is_empty());
    let failures: Vec<_> =
        scenes.iter().filter_map(|scene| compare_with_file(&scene.with_extension("png"), &draw(scene)).err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
