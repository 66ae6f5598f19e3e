//! Seeking to a time gives what playing to it gives, at any frame rate.

use proptest::prelude::*;

use crate::stage::{Stage, assert_near, seeded};

/// Each animation has a box of its own, so there are at most this many.
const BOXES: usize = 27;

#[derive(Clone, Debug)]
struct Timing {
    /// Times are in milliseconds.
    begin: i32,
    duration: Option<u32>,
    speed: f64,
    reverses: bool,
    repeat: &'static str,
    holds: bool,
    acceleration: f64,
}

#[derive(Clone, Debug)]
enum Timeline {
    Animation(Timing, &'static str),
    Group(Timing, Vec<Timeline>),
}

fn timing() -> impl Strategy<Value = Timing> {
    let begin = prop_oneof![2 => Just(0), 1 => (-5..15).prop_map(|tenths| tenths * 100), 1 => -500..1500];
    let duration = prop::option::of(prop_oneof![(0..8u32).prop_map(|quarters| quarters * 250), 1..2000u32]);
    let speed = prop::sample::select(&[1.0, 1.0, 1.0, 0.5, 2.0, 1.7][..]);
    let repeat = prop::sample::select(&["1x", "1x", "1x", "2x", "1.5x", "0x", "0:0:1.3", "Forever"][..]);
    let (rarely, acceleration) = (|| prop::bool::weighted(0.25), prop::sample::select(&[0.0, 0.0, 0.0, 0.4][..]));
    (begin, duration, speed, rarely(), repeat, rarely(), acceleration).prop_map(
        |(begin, duration, speed, reverses, repeat, stops, acceleration)| Timing {
            begin,
            duration,
            speed,
            reverses,
            repeat,
            holds: !stops,
            acceleration,
        },
    )
}

fn storyboard() -> impl Strategy<Value = Timeline> {
    let motions = &[
        r#"DoubleAnimation From="0" To="100">"#,
        r#"DoubleAnimation By="-40" IsCumulative="True">"#,
        r#"DoubleAnimation To="70"><DoubleAnimation.EasingFunction><BounceEase/></DoubleAnimation.EasingFunction>"#,
        r#"DoubleAnimationUsingKeyFrames>
            <LinearDoubleKeyFrame KeyTime="0:0:0.3" Value="50"/><DiscreteDoubleKeyFrame KeyTime="0:0:0.8" Value="-5"/>"#,
    ][..];
    let group = |child: BoxedStrategy<Timeline>| {
        (timing(), prop::collection::vec(child, 1..=3)).prop_map(|(timing, children)| Timeline::Group(timing, children))
    };
    let animation =
        (timing(), prop::sample::select(motions)).prop_map(|(timing, motion)| Timeline::Animation(timing, motion));
    group(animation.prop_recursive(2, 9, 3, group).boxed())
}

fn time(milliseconds: i32) -> String {
    format!("{}0:0:{}", if milliseconds < 0 { "-" } else { "" }, f64::from(milliseconds.abs()) / 1000.0)
}

/// Two things depend on history by design, and both need a parent whose time goes back: a value lingers before a
/// child's BeginTime, and a child with `FillBehavior="Stop"` plays only once. Where time `rewinds`, neither is written.
fn markup(timeline: &Timeline, rewinds: bool, boxes: &mut usize) -> String {
    let (Timeline::Animation(timing, _) | Timeline::Group(timing, _)) = timeline;
    let Timing { begin, duration, speed, reverses, repeat, holds, acceleration } = *timing;
    let attributes = format!(
        r#"BeginTime="{}" Duration="{}" SpeedRatio="{speed}" AutoReverse="{reverses}" RepeatBehavior="{repeat}"
        FillBehavior="{}" AccelerationRatio="{acceleration}""#,
        time(if rewinds { begin.min(0) } else { begin }),
        duration.map_or("Automatic".to_owned(), |duration| time(duration as i32)),
        if holds || rewinds { "HoldEnd" } else { "Stop" },
    );
    match timeline {
        Timeline::Animation(_, motion) => {
            let (name, rest) = motion.split_at(motion.find([' ', '>']).unwrap());
            *boxes += 1;
            format!(r#"<{name} Storyboard.TargetName="b{}" {attributes}{rest}</{name}>"#, *boxes - 1)
        }
        Timeline::Group(_, children) => {
            let rewinds = rewinds || reverses || !matches!(repeat, "1x" | "0x");
            let children: String = children.iter().map(|child| markup(child, rewinds, boxes)).collect();
            format!(r#"<Storyboard Storyboard.TargetProperty="(Canvas.Left)" {attributes}>{children}</Storyboard>"#)
        }
    }
}

fn begun(root: &Timeline, names_animations: bool) -> Stage {
    let mut storyboard = markup(root, false, &mut 0).replacen("<Storyboard", r#"<Storyboard x:Name="s""#, 1);
    for at in (0..BOXES).filter(|_| names_animations) {
        let target = format!(r#"Storyboard.TargetName="b{at}""#);
        storyboard = storyboard.replace(&target, &format!(r#"x:Name="a{at}" {target}"#));
    }
    let boxes: String = (0..BOXES).map(|at| format!(r#"<Canvas x:Name="b{at}" Canvas.Left="10"/>"#)).collect();
    let mut stage = Stage::new(&format!("<Canvas><Canvas.Resources>{storyboard}</Canvas.Resources>{boxes}</Canvas>"));
    stage.start("s");
    stage.frame();
    stage
}

fn lefts(stage: &mut Stage) -> Vec<f64> {
    (0..BOXES).map(|at| stage.value(&format!("b{at}"), "(Canvas.Left)").to().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn seeking_to_a_time_equals_playing_to_it(
        root in storyboard(),
        steps in prop::collection::vec(prop_oneof![1..40u32, Just(50), Just(250), 1..900u32], 0..30),
        at_once: bool,
    ) {
        let (mut played, mut sought) = (begun(&root, false), begun(&root, false));
        steps.iter().for_each(|&step| played.step(f64::from(step) / 1000.0));
        let (s, total) = (sought.object("s"), f64::from(steps.iter().sum::<u32>()) / 1000.0);
        if at_once {
            sought.cx().seek_now(s, total).unwrap();
        } else {
            sought.cx().seek(s, total).unwrap();
            sought.step(0.016);
        }
        prop_assert_eq!(lefts(&mut played), lefts(&mut sought));
        let twin = played.object("s");
        prop_assert_eq!(played.cx().clock_state(twin).unwrap(), sought.cx().clock_state(s).unwrap());
    }

    /// A simple animation that no code can reach takes a faster route, which must lead to the same place.
    #[test]
    fn naming_an_animation_does_not_change_its_values(root in storyboard(), steps in any::<[u8; 12]>()) {
        let Timeline::Group(timing, children) = root else { unreachable!("a storyboard is a group") };
        let plain = Timeline::Group(Timing { speed: 1.0, acceleration: 0.0, ..timing }, children);
        let mut stages = [false, true].map(|named| begun(&plain, named));
        for step in steps {
            let [unnamed, named] = stages.each_mut().map(|stage| {
                stage.step(f64::from(step % 20) * 0.05);
                lefts(stage)
            });
            unnamed.into_iter().zip(named).for_each(|(found, expected)| assert_near(found, expected));
        }
    }
}
