use super::*;

fn play(inputs: &str, seconds: f64) -> Headless<Show> {
    let replay = Replay::parse(&format!("footlight-replay 1\n{inputs}")).unwrap();
    let mut host = app().replay(replay).headless(Show::new).unwrap();
    host.run_to(seconds).unwrap();
    host
}

#[test]
fn the_fountains_emit_at_the_rate_and_the_label_counts_them() {
    let mut host = play("", 0.5);
    let count = host.game().live_count();
    assert!((497..=500).contains(&count), "{count}");
    let label = host.game().count_label;
    assert_eq!(host.context().get(label, TextBlock::TEXT).unwrap(), format!("{count} particles"));
    assert!(host.warnings().is_empty(), "{:?}", host.warnings());
}

#[test]
fn up_and_down_change_the_rate() {
    assert!((997..=1000).contains(&play("0 key press Up", 0.5).game().live_count()));
    assert!((147..=150).contains(&play("0 key press Down", 0.5).game().live_count()));
}

#[test]
fn a_click_sends_up_a_rocket_that_bursts() {
    assert_eq!(play("0.1 pointer click 300 200", 0.5).game().fireworks.live_count(), 1);
    assert!(play("0.1 pointer click 300 200", 1.2).game().fireworks.live_count() >= 160);
}

#[test]
fn m_starts_an_emitter_that_keeps_a_million_alive() {
    let mut host = play("0 key press M\n0.1 key press Down\n0.2 key press Down\n0.3 key press Down", 4.5);
    let million = host.game().million;
    let count = Kit::particle_count(host.context(), million).unwrap();
    assert!((990_000..=1_000_000).contains(&count), "{count}");
}
