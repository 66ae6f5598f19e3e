//! What a script lets go of is freed, and what it holds is not.

use super::Scripted;

/// Makes garbage in each frame, so that collections happen.
const CHURN: &str = "CompositionTarget.Rendering += lambda sender, args: [Ellipse() for _ in range(20)]";

#[test]
fn particles_made_in_silverlights_way_leak_nothing() {
    // The handler refers to the spark, whose storyboard holds the handler.
    let code = r#"
ended = 0
def emit(sender, args):
    for _ in range(5):
        spark = XamlReader.Load('''<Ellipse x:Name="dot"><Ellipse.Resources><Storyboard x:Name="fade">
            <DoubleAnimation Storyboard.TargetName="dot" Storyboard.TargetProperty="Opacity" To="0" Duration="0:0:0.05"/>
            </Storyboard></Ellipse.Resources></Ellipse>''')
        spark.RenderTransform = TranslateTransform()
        root.Children.Add(spark)
        def end(sender, args, spark=spark):
            global ended
            ended += root.Children.Remove(spark)
        spark.FindName("fade").Completed += end
        spark.FindName("fade").Begin()
    root.RenderTransform = RotateTransform()
CompositionTarget.Rendering += emit
"#;
    let mut game = Scripted::new("", code);
    game.run_to(3.0).gives(&[("ended + len(root.Children), len(root.Children) <= 25", "(905, True)")]);
    let objects = game.host.context().object_count();
    assert!(objects < 600, "{objects} of the 3,800 that were made are left");
}

#[test]
fn what_a_script_still_holds_outlives_its_place_in_the_tree() {
    let content = r#"<Canvas x:Name="menu"><Rectangle x:Name="box" Fill="Red"/></Canvas>"#;
    let code = format!(
        "red = box.Fill\nbox.Fill = 'Blue'\nroot.Children.Remove(menu)\nmenu.mark = 1\ndel menu\n\
         inner = XamlReader.Load('<Canvas Width=\"7\"><Line/></Canvas>').Children[0]\n{CHURN}"
    );
    let mut game = Scripted::new(content, &code);
    game.run_to(1.0).gives(&[("box.Parent.mark, red.Color == Colors.Red, inner.Parent.Width", "(1, True, 7.0)")]);
    assert!(game.host.context().object_count() < 300);
}

#[test]
fn a_running_timer_or_storyboard_needs_no_variable() {
    let code = format!(
        "log = []\nGame.After(0.9, lambda: log.append('timer'))\nstory = Storyboard(Duration=0.8)\n\
         story.Completed += lambda s, e: log.append('story')\nstory.Begin()\ndel story\n\
         root.Children.Add(Line())\nroot.Children[0].mark = 2\n{CHURN}"
    );
    Scripted::new("", &code).run_to(1.0).gives(&[("log, root.Children[0].mark", "(['story', 'timer'], 2)")]);
}

#[test]
fn large_trees_are_freed_though_they_have_few_wrappers() {
    let code = "level = Template('<Canvas>' + '<Line/>' * 1000 + '</Canvas>')\n\
                CompositionTarget.Rendering += lambda sender, args: level.Create()";
    assert!(Scripted::new("", code).run_to(0.5).host.context().object_count() < 10_000);
}
