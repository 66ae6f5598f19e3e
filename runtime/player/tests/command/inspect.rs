//! `footlight inspect`, and replays.

use serde_json::json;

use crate::folder::Folder;

/// A key makes `r` slide from 100 to 200 in two seconds.
const SCENE: &str = r#"<Canvas>
    <Rectangle x:Name="r" Canvas.Left="100" Fill="Red" RenderTransformOrigin="0.5,1"/>
    <Canvas.Triggers><EventTrigger RoutedEvent="KeyDown"><BeginStoryboard><Storyboard>
        <DoubleAnimation Storyboard.TargetName="r" Storyboard.TargetProperty="(Canvas.Left)" To="200" Duration="0:0:2"/>
    </Storyboard></BeginStoryboard></EventTrigger></Canvas.Triggers>
</Canvas>"#;

#[test]
fn values_come_one_line_a_time_in_rising_order_and_follow_a_replay() {
    let folder = Folder::with_scene(SCENE).and("keys.txt", "footlight-replay 1\n1 key press Space\n");
    let outcome = folder.run("inspect scene.xaml --replay keys.txt --get r:(Canvas.Left) --time 2 --time 0.5").exits(0);
    let expected =
        [r#"{"time":0.5,"values":{"r:(Canvas.Left)":100.0}}"#, r#"{"time":2.0,"values":{"r:(Canvas.Left)":150.0}}"#];
    assert_eq!(outcome.stdout.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn colours_points_and_enumerations_have_their_own_forms() {
    let arguments = "inspect scene.xaml --get r:Fill.Color --get r:RenderTransformOrigin --get r:Visibility";
    let values =
        json!({ "r:Fill.Color": "#FFFF0000", "r:RenderTransformOrigin": [0.5, 1.0], "r:Visibility": "Visible" });
    assert_eq!(Folder::with_scene(SCENE).run(arguments).exits(0).json()[0]["values"], values);
}

#[test]
fn a_misspelt_name_or_property_exits_with_1_and_a_suggestion() {
    let folder = Folder::with_scene(r#"<Canvas x:Name="ship"/>"#);
    folder.run("inspect scene.xaml --get shpi:Width").exits(1).says("`ship`");
    folder.run("inspect scene.xaml --get ship:Widht").exits(1).says("`Width`");
}

#[test]
fn with_no_query_it_prints_the_tree_with_its_values() {
    let tree = Folder::with_scene(SCENE).run("inspect scene.xaml").exits(0).stdout;
    assert!(tree.starts_with("Canvas") && tree.contains("\n  Rectangle") && tree.contains("100"), "{tree}");
}

#[test]
fn a_faulty_replay_exits_with_1_and_says_where_and_why() {
    for (replay, place, reason) in [
        ("1 key press A", "keys.txt:1:1", "footlight-replay 3"),
        ("footlight-replay 99\n", "keys.txt:1:18", "newer"),
        ("footlight-replay 1\n1 key press Spcae", "keys.txt:2:13", "`Space`"),
        ("footlight-replay 1\n\nsoon key press A", "keys.txt:3:1", "seconds"),
    ] {
        let folder = Folder::with_scene(SCENE).and("keys.txt", replay);
        let outcome = folder.run("inspect scene.xaml --replay keys.txt").exits(1).says(place).says(reason);
        assert_eq!(outcome.stdout, "");
    }
    Folder::with_scene(SCENE).run("inspect scene.xaml --replay gone.txt").exits(1).says("gone.txt");
}
