//! Elements with their own layout, drawing, hit test and methods, written as an outside author would.

use std::cell::RefCell;
use std::rc::Rc;

use footlight::custom::{DrawingContext, ElementHooks, ElementView, LayoutContext};
use footlight::prelude::*;
use footlight::reflection::Signature;
use footlight_script::ScriptOptions;

/// A ring that spaces its children evenly around itself, and is hit only on its rim.
#[derive(Clone, Copy)]
struct Dial {
    radius: Property<f64>,
}

impl Dial {
    const RIM: f64 = 4.0;

    fn register(types: &mut Types) -> Result<()> {
        let ty = types.element("Dial", "Panel", "A ring with its children around it.")?;
        let radius = types.property(ty, "Radius", 20.0, "How large the ring is.")?;
        types.hooks(ty, Self { radius })?;
        let grow = Signature::new("Grow", "Makes it larger, and returns its new radius.").parameter::<f64>("by");
        types.method(ty, grow.returns::<f64>(), move |cx, dial, arguments| {
            let grown = cx.get(dial, radius)? + arguments.get::<f64>("by")?;
            cx.set(dial, radius, grown)?;
            Ok(grown.into())
        })
    }
}

impl ElementHooks for Dial {
    fn measure(&self, layout: &mut LayoutContext<'_>, available: Size) -> Size {
        for child in 0..layout.child_count() {
            layout.measure_child(child, available);
        }
        let diameter = 2.0 * layout.element().get(self.radius);
        Size::new(diameter, diameter)
    }

    fn arrange(&self, layout: &mut LayoutContext<'_>, _: Size) {
        let radius = layout.element().get(self.radius);
        for child in 0..layout.child_count() {
            let degrees = 360.0 * child as f64 / layout.child_count() as f64;
            let middle = Point::new(radius, radius) + Vector::from_angle(degrees, radius / 2.0);
            let Size { width, height } = layout.desired_size(child);
            layout.arrange_child(child, Rect::new(middle.x - width / 2.0, middle.y - height / 2.0, width, height));
        }
    }

    fn draw(&self, dial: ElementView<'_>, drawing: &mut DrawingContext) {
        let diameter = 2.0 * dial.get(self.radius);
        let inner = diameter - 2.0 * Self::RIM;
        drawing.ellipse(Rect::new(0.0, 0.0, diameter, diameter), Color::BLACK);
        drawing.ellipse(Rect::new(Self::RIM, Self::RIM, inner, inner), Color::WHITE);
    }

    fn hit_test(&self, dial: ElementView<'_>, point: Point) -> Option<bool> {
        let radius = dial.get(self.radius);
        Some((radius - Self::RIM..=radius).contains(&(point - Point::new(radius, radius)).length()))
    }
}

fn dial() -> App {
    let markup = r#"
        <Canvas Width="100" Height="100">
          <local:Dial Name="dial">
            <Rectangle Name="right" Width="4" Height="4" Fill="Red"/>
            <Rectangle Name="left" Width="4" Height="4" Fill="Blue"/>
          </local:Dial>
        </Canvas>"#;
    App::from_markup(markup).extension(Dial::register)
}

fn color_at(host: &mut Headless<impl Game>, x: u32, y: u32) -> Color {
    host.picture().unwrap().pixel(x, y)
}

#[test]
fn an_element_measures_arranges_and_draws_by_its_own_rules() -> Result<()> {
    let mut host = dial().headless(|_| Ok(()))?;
    host.step(0.0)?;
    let cx = host.context();
    assert_eq!(cx.get(cx.find("dial")?, Element::ACTUAL_WIDTH)?, 40.0);
    assert_eq!(color_at(&mut host, 1, 20), Color::BLACK);
    assert_eq!(color_at(&mut host, 20, 20), Color::WHITE);
    assert_eq!(color_at(&mut host, 30, 20), Color::argb(255, 255, 0, 0));
    assert_eq!(color_at(&mut host, 10, 20), Color::argb(255, 0, 0, 255));
    Ok(())
}

#[test]
fn an_element_is_hit_where_it_says_and_its_children_where_they_are() -> Result<()> {
    let mut host = dial().headless(|_| Ok(()))?;
    let cx = host.context();
    assert_eq!(cx.hit_test(Point::new(1.0, 20.0)), Some(cx.find("dial")?));
    assert_eq!(cx.hit_test(Point::new(20.0, 20.0)), None);
    assert_eq!(cx.hit_test(Point::new(30.0, 20.0)), Some(cx.find("right")?));
    Ok(())
}

#[test]
fn a_script_sees_an_elements_properties_and_methods_with_no_more_work() -> Result<()> {
    let mut host = dial().headless(|cx| ScriptOptions::new().start(cx))?;
    host.picture()?;
    let (script, cx) = host.game_and_context();
    assert_eq!(script.eval(cx, "dial.Grow(10), dial.Radius")?.as_deref(), Some("(30.0, 30.0)"));
    host.step(0.0)?;
    assert_eq!(color_at(&mut host, 58, 30), Color::BLACK);
    assert_eq!(color_at(&mut host, 45, 30), Color::argb(255, 255, 0, 0));
    Ok(())
}

/// A million pixels of stripes, which notes the parts that it is asked for.
struct Stripes(Rc<RefCell<Vec<Rect>>>);

impl ElementHooks for Stripes {
    fn draw(&self, _: ElementView<'_>, drawing: &mut DrawingContext) {
        let asked = self.0.clone();
        drawing.draw_visible(Rect::new(0.0, 0.0, 1e6, 50.0), move |drawing, part| {
            asked.borrow_mut().push(part);
            for stripe in (part.x / 20.0) as u32..=(part.right() / 20.0) as u32 {
                drawing.rectangle(Rect::new(f64::from(stripe) * 20.0, 0.0, 10.0, 50.0), Color::BLACK);
            }
        });
    }
}

#[test]
fn a_large_drawing_is_asked_only_for_the_part_in_view() -> Result<()> {
    let asked = Rc::new(RefCell::new(Vec::new()));
    let stripes = Stripes(asked.clone());
    let register = |types: &mut Types| {
        let ty = types.element("Stripes", "Element", "A long striped band.")?;
        types.hooks(ty, stripes)
    };
    let markup = r#"<Canvas Width="100" Height="50"><local:Stripes Canvas.Left="-50000"/></Canvas>"#;
    let mut host = App::from_markup(markup).extension(register).headless(|_| Ok(()))?;
    assert_eq!([color_at(&mut host, 5, 5), color_at(&mut host, 15, 5)], [Color::BLACK, Color::WHITE]);
    assert!(asked.borrow().iter().all(|part| part.x > 49_990.0 && part.width < 120.0), "{:?}", asked.borrow());
    Ok(())
}
