//! No sequence of control calls and tree edits panics or leaks, in handlers or outside them.

use footlight::prelude::*;
use proptest::prelude::*;

use crate::stage::seeded;

const FRAGMENT: &str = r#"<Canvas x:Name="top" Width="40" Height="40" Background="Red" Focusable="True">
    <Canvas.Resources>
        <SolidColorBrush x:Name="paint" Color="Red"/>
        <Storyboard x:Name="plain" Storyboard.TargetName="dot">
            <DoubleAnimation Storyboard.TargetProperty="(Canvas.Left)" By="10" Duration="0:0:0.2"/>
            <DoubleAnimation Storyboard.TargetProperty="RenderTransform.Angle" To="90" Duration="0:0:0.4"/>
        </Storyboard>
        <Storyboard x:Name="swap" Storyboard.TargetName="dot" FillBehavior="Stop" AutoReverse="True">
            <ObjectAnimationUsingKeyFrames x:Name="frames" Storyboard.TargetProperty="Fill">
                <DiscreteObjectKeyFrame KeyTime="0:0:0.1"><SolidColorBrush x:Name="other"/></DiscreteObjectKeyFrame>
            </ObjectAnimationUsingKeyFrames>
            <Storyboard x:Name="nested"><DoubleAnimation Storyboard.TargetProperty="(Canvas.Left)" To="5"/></Storyboard>
        </Storyboard>
        <Storyboard x:Name="endless" RepeatBehavior="Forever">
            <ColorAnimation Storyboard.TargetName="paint" Storyboard.TargetProperty="Color" To="Blue"/>
        </Storyboard>
    </Canvas.Resources>
    <Canvas.Triggers>
        <EventTrigger RoutedEvent="MouseEnter" SourceName="dot">
            <BeginStoryboard HandoffBehavior="Compose" Storyboard="{StaticResource plain}"/>
        </EventTrigger>
    </Canvas.Triggers>
    <Ellipse x:Name="dot" Width="20" Height="20" Fill="{StaticResource paint}">
        <Ellipse.RenderTransform><RotateTransform x:Name="turn"/></Ellipse.RenderTransform>
    </Ellipse>
</Canvas>"#;
const NAMES: [&str; 10] = ["top", "dot", "plain", "swap", "endless", "nested", "frames", "paint", "other", "turn"];

/// One of the calls in [`Caller::call`], and two numbers that choose its arguments.
type Call = (u8, usize, usize);
const KINDS_OF_CALL: u8 = 31;

/// A game that makes the next of its calls from every handler.
struct Caller {
    calls: Vec<Call>,
    /// Every handle that it has ever had. Many are stale.
    known: Vec<Object>,
    template: Template,
}

impl Game for Caller {
    fn rendering(&mut self, cx: &mut Context, _: Frame) -> Result<()> {
        self.next(cx)
    }
}

impl Caller {
    fn next(&mut self, cx: &mut Context) -> Result<()> {
        // Most random calls make no sense, and must say so with an error.
        _ = self.calls.pop().map(|call| self.call(cx, call));
        Ok(())
    }

    fn adopt(&mut self, cx: &mut Context, object: Object) {
        self.known.push(object);
        for kind in [
            Timeline::COMPLETED,
            DispatcherTimer::TICK,
            Element::LOADED,
            Element::MOUSE_LEAVE,
            Element::MOUSE_DOWN,
            Element::LOST_FOCUS,
            Element::LOST_MOUSE_CAPTURE,
        ] {
            // Each type of object has only some of these.
            _ = cx.on(object, kind, |caller: &mut Self, cx, _| caller.next(cx));
        }
    }

    fn spawn(&mut self, cx: &mut Context, parent: Element) -> Result<()> {
        let top = cx.spawn(&self.template, parent)?;
        for name in NAMES {
            let object = cx.find_in(top, name)?.expect("a fresh copy has all its names");
            self.adopt(cx, object);
        }
        Ok(())
    }

    fn call(&mut self, cx: &mut Context, (kind, first, second): Call) -> Result<()> {
        let [a, b] = [first, second].map(|number| self.known[number % self.known.len()]);
        let (secs, key) = ((second % 8) as f64 / 10.0, ["x", "y", "plain", "paint"][second % 4]);
        let shot = Storyboard::new().animate(a, Canvas::LEFT, Tween::by(5.0).secs(secs));
        let made = match kind {
            0 => return self.spawn(cx, cx.element(a).unwrap_or(cx.root())),
            1..=4 => return cx.begin(a).map(drop),
            5 => return cx.stop(a),
            6 => return cx.cancel(a),
            7 => return cx.pause(a),
            8 => return cx.resume(a),
            9 => return cx.seek(a, secs),
            10 => return cx.seek_now(a, secs),
            11 => return cx.skip_to_fill(a),
            12 | 13 => return cx.remove(a),
            14 => return cx.detach(cx.element(a)?),
            15 => return cx.add(cx.element(a)?, cx.element(b)?),
            16 => return cx.set(a, DependencyObject::NAME, key),
            17 => return cx.set(a, Shape::FILL, b),
            18 => return cx.set(a, Element::RENDER_TRANSFORM, b),
            19 => return cx.add_resource(cx.element(a)?, key, b),
            20 => return cx.remove_resource(cx.element(a)?, key).map(drop),
            21 => return cx.focus(cx.element(a)?),
            22 => return cx.capture_pointer(cx.element(a)?).map(drop),
            23 => return cx.push(a, ParallelTimeline::CHILDREN, b),
            24 => return cx.set(a, Storyboard::TARGET, b),
            25 => return cx.run(Sequence::new().play(shot).wait(secs).call(Self::next)).map(drop),
            26 => cx.begin(shot)?,
            27 => cx.begin(shot.repeat(Repeat::Forever))?,
            28 => {
                let swap = Tween::keys().jump(secs, b).repeat(Repeat::Count(2.0));
                cx.begin(Storyboard::new().animate(a, Shape::FILL, swap))?
            }
            29 => cx.after(secs, Self::next)?,
            _ => cx.create(RotateTransform)?,
        };
        self.adopt(cx, made);
        Ok(())
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_calls_panic_or_leak(calls in prop::collection::vec((0..KINDS_OF_CALL, 0..64usize, 0..64usize), 0..120)) {
        let caller = Caller { calls, known: Vec::new(), template: Template::parse(FRAGMENT).unwrap() };
        let mut host = App::from_markup("<Canvas/>").headless(|cx| {
            let mut caller = caller;
            caller.spawn(cx, cx.root())?;
            Ok(caller)
        }).unwrap();
        while let Some(&(_, x, y)) = host.game().calls.last() {
            let (caller, cx) = host.game_and_context();
            caller.next(cx).unwrap();
            host.send(Input::PointerMove(Point::new(x as f64 / 2.0, y as f64 / 2.0)));
            host.send(if x % 2 == 0 { Input::PointerDown } else { Input::PointerUp }(PointerButton::Left));
            // A trigger whose target has been removed fails its frame, and the next must still be sound.
            _ = host.step(0.07);
        }
        let (caller, cx) = host.game_and_context();
        for &object in &caller.known {
            if cx.exists(object) {
                cx.remove(object).unwrap();
            }
        }
        (0..4).for_each(|_| host.step(10.0).unwrap());
        prop_assert_eq!(host.context().object_count(), 1);
    }
}
