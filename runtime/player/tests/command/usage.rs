//! Exit status, and what each command needs of the machine.

use crate::folder::{Folder, Outcome, without_adapter};

const SCENE: &str = r#"<Canvas Width="40" Height="30" Background="Red"/>"#;

fn png_size(png: &[u8]) -> [u32; 2] {
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

#[test]
fn wrong_usage_exits_with_2_and_prints_no_result() {
    let folder = Folder::with_scene(SCENE);
    for arguments in [
        "",
        "dance",
        "check",
        "render scene.xaml",
        "render scene.xaml -o out.png --size big",
        "render scene.xaml -o out.png --scale 0",
        "render scene.xaml -o out.png --background Reddish",
        "render scene.xaml -o out.mp4 --duration 1",
        "render scene.xaml -o out.gif --duration 1 --fps 60",
        "render scene.xaml -o out.png --duration 1 --fps 0",
        "render scene.xaml -o out.png --fps 10",
        "completions dos",
        "inspect scene.xaml --time NaN",
        "inspect scene.xaml --time inf",
        "inspect scene.xaml --get no-colon",
    ] {
        let outcome = folder.run(arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "`{arguments}`: {}", outcome.stderr);
    }
}

#[test]
fn a_missing_file_exits_with_1_and_is_named() {
    let folder = Folder::with_scene(SCENE);
    for arguments in ["check gone.xaml", "inspect gone.xaml", "render gone.xaml -o out.png", "run gone.xaml"] {
        folder.run(arguments).exits(1).says("gone.xaml");
    }
}

#[test]
fn a_picture_has_the_size_of_the_root_unless_flags_say_otherwise() {
    let folder = Folder::with_scene(SCENE).and("unsized.xaml", "<Canvas/>");
    for (arguments, size) in [
        ("scene.xaml", [40, 30]),
        ("scene.xaml --size 64x16", [64, 16]),
        ("scene.xaml --scale 2", [80, 60]),
        ("unsized.xaml", [800, 600]),
    ] {
        folder.run(&format!("render {arguments} -o out.png")).exits(0);
        assert_eq!(png_size(&folder.read("out.png")), size, "{arguments}");
    }
}

#[test]
fn a_picture_that_cannot_be_written_exits_with_1_and_is_named() {
    Folder::with_scene(SCENE).run("render scene.xaml -o scene.xaml/out.png").exits(1).says("out.png");
}

#[test]
fn a_target_over_16384_pixels_a_side_is_refused() {
    let huge = Folder::with_scene(r#"<Canvas Width="1e9" Height="20000"/>"#);
    huge.run("render scene.xaml -o out.png").exits(1).says("limit");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_run_names_a_command_that_needs_none() {
    Folder::with_scene(SCENE).run("run scene.xaml").exits(1).says("display").says("render");
}

#[test]
fn with_no_adapter_render_says_what_to_install() {
    let folder = Folder::with_scene(SCENE);
    Outcome::of(without_adapter(&mut folder.command("render scene.xaml -o out.png"))).exits(1).says("nstall");
}

#[test]
fn check_and_inspect_need_no_adapter() {
    let folder = Folder::with_scene(SCENE);
    for arguments in ["check scene.xaml", "inspect scene.xaml"] {
        Outcome::of(without_adapter(&mut folder.command(arguments))).exits(0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_and_their_flags() {
    let script = Folder::with_scene(SCENE).run("completions bash").exits(0).stdout;
    let ask =
        r#"COMP_WORDS=(footlight render --dur); COMP_CWORD=2; _footlight footlight --dur render; echo $COMPREPLY"#;
    let folder = Folder::with_scene(SCENE).and("ask.sh", format!("{script}\n{ask}"));
    assert_eq!(Outcome::of(std::process::Command::new("bash").arg(folder.path("ask.sh"))).stdout, "--duration\n");
}

#[test]
fn bench_reports_every_figure() {
    let report = Folder::with_scene(SCENE).run("bench scene.xaml --frames 3 --json").exits(0).json().remove(0);
    for figure in ["load_ms", "cpu_ms", "frame_ms", "cpu_ms_p99", "draw_calls"] {
        assert!(report[figure].is_number(), "{figure} in {report}");
    }
    assert_eq!(report["elements"], 1);
    assert!(report["adapter"].is_string());
}

#[test]
fn a_headless_run_with_no_runtime_folder_prints_nothing() {
    let folder = Folder::with_scene("<Canvas/>");
    let outcome =
        crate::folder::Outcome::of(folder.command("render scene.xaml -o out.png").env_remove("XDG_RUNTIME_DIR"));
    assert_eq!(outcome.exits(0).stderr, "");
}
