//! Text in the player's language.

use std::fs;

use footlight::languages;
use footlight::prelude::*;

use crate::texts;

const FILES: [(&str, &str); 4] = [
    (
        "languages/en.ftl",
        "language-name = English\nplay = Play\n  .hint = Begin\nquit = Quit\ncoins = { $count } coins",
    ),
    ("languages/pt.ftl", "play = Jogar\nquit = Sair"),
    ("languages/pt_BR.ftl", "\u{feff}play = Brincar\r\n"),
    (
        "Languages/PL.ftl",
        "language-name = Polski\nplay = Graj\ncoins = { $count ->\n [one] moneta\n [few] monety\n *[many] monet\n}",
    ),
];

fn app(content: &str) -> App {
    App::from_markup(format!("<StackPanel>{content}</StackPanel>")).assets(texts(&FILES))
}

fn value(host: &mut Headless<()>, name: &str, path: &str) -> String {
    host.step(0.0).unwrap();
    let cx = host.context();
    cx.get_by_name(cx.find(name).unwrap(), path).unwrap().to_string()
}

fn set(host: &mut Headless<()>, name: &str, path: &str, value: impl Into<Value>) {
    let cx = host.context();
    cx.set_by_name(cx.find(name).unwrap(), path, value).unwrap();
}

#[test]
fn a_binding_follows_the_language_and_its_argument_with_that_languages_plurals() -> Result<()> {
    let markup = r#"<Slider Name="purse" Maximum="99" Value="1"/>
        <TextBlock Name="label" Text="{Localize coins, count={Binding Value, ElementName=purse}}"/>"#;
    let mut host = app(markup).headless(|_| Ok(()))?;
    assert_eq!(value(&mut host, "label", "Text"), "1 coins");
    languages::set_current(host.context(), "pl")?;
    for (count, word) in [(1.0, "moneta"), (3.0, "monety"), (12.0, "monet"), (22.0, "monety")] {
        set(&mut host, "purse", "Value", count);
        assert_eq!(value(&mut host, "label", "Text"), word);
    }
    assert!(host.warnings().is_empty());
    Ok(())
}

#[test]
fn a_key_or_an_argument_can_be_bound_formatted_or_localized_in_styles_too() -> Result<()> {
    let markup = r#"<StackPanel.Resources><Style x:Key="s" TargetType="Button">
            <Setter Property="Content" Value="{Localize play}"/></Style></StackPanel.Resources>
        <Button Name="styled" Style="{StaticResource s}"/>
        <TextBlock Name="keyed" Tag="play.hint" Text="{Localize Key={Binding Tag, ElementName=keyed}}"/>
        <TextBlock Name="formatted" Text="{Localize coins, count={Binding FontSize, ElementName=keyed, StringFormat=F1}}"/>
        <TextBlock Name="nested" Text="{Localize coins, count={Localize play}}"/>"#;
    let mut host = app(markup).headless(|_| Ok(()))?;
    languages::set_current(host.context(), "pt")?;
    let found = ["keyed", "formatted", "nested"].map(|name| value(&mut host, name, "Text"));
    assert_eq!(found, ["Begin", "11.0 coins", "Jogar coins"]);
    assert_eq!(value(&mut host, "styled", "Content"), "Jogar");
    Ok(())
}

#[test]
fn a_message_falls_back_to_the_plain_language_then_the_default_then_its_key() -> Result<()> {
    let mut host = app(r#"<TextBlock Name="label" Text="{Localize plya}"/>"#).language("pt-br").headless(|_| Ok(()))?;
    let found = ["play", "quit", "play.hint"].map(|key| languages::localize(host.context(), key, &[]));
    assert_eq!(found, ["Brincar", "Sair", "Begin"]);
    assert_eq!(value(&mut host, "label", "Text"), "plya");
    assert!(matches!(host.warnings(), [only] if only.code() == "missing-text" && only.suggestion() == Some("play")));
    Ok(())
}

#[test]
fn any_number_can_choose_a_plural() -> Result<()> {
    let mut host = app("").language("pl").headless(|_| Ok(()))?;
    for count in [f64::NAN, f64::INFINITY, 1e300, -1e14, 1e-300, 0.1 + 0.2] {
        assert_eq!(languages::localize(host.context(), "coins", &[("count", count.into())]), "monet");
    }
    Ok(())
}

#[test]
fn a_game_starts_in_the_forced_language_or_the_saved_one_or_the_systems() -> Result<()> {
    let start = |lines: &str| -> Result<String> {
        let replay = Replay::parse(&format!("footlight-replay 3\n{lines}"))?;
        Ok(languages::current(app("").replay(replay).headless(|_| Ok(()))?.context()).to_owned())
    };
    let system = "system-languages [\"C\", \"fr-FR\", \"pt-PT\", \"pl\"]\n";
    let saved = "settings {\"footlight-language-1\": \"pl\"}\n";
    assert_eq!(start("")?, "en");
    assert_eq!(start(system)?, "pt");
    assert_eq!(start(&[system, saved].concat())?, "pl");
    assert_eq!(start(&[system, saved, "language pt-BR"].concat())?, "pt-BR");
    assert!(start("language fr").unwrap_err().to_string().contains("only en, pl, pt, pt-BR"));
    Ok(())
}

#[test]
fn a_list_switches_the_language_which_is_saved_and_a_recording_keeps_its_own() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let markup = r#"<Languages Name="all"/><TextBlock Name="label" Text="{Localize play}"/>
        <ComboBox Name="list" ItemsSource="{Binding Names, ElementName=all}" SelectedIndex="{Binding SelectedIndex, ElementName=all}"/>"#;
    let start = || app(markup).data_folder(folder.path()).headless(|_| Ok(()));
    let mut host = start()?;
    assert_eq!(value(&mut host, "list", "SelectedItem"), "English");
    let list = host.context().find("list")?;
    host.context().focus(list)?;
    host.send(Input::KeyDown(Key::Right));
    assert_eq!(value(&mut host, "label", "Text"), "Graj");
    assert_eq!(value(&mut start()?, "list", "SelectedItem"), "Polski");

    let recording = folder.path().join("run.replay");
    app(markup).language("pt").record(&recording).headless(|_| Ok(()))?;
    let mut again = app(markup).replay(Replay::read(&recording)?).headless(|_| Ok(()))?;
    assert_eq!(value(&mut again, "all", "Current"), "pt");
    Ok(())
}

#[test]
fn check_finds_what_is_missing_in_files_that_have_not_been_played() -> Result<()> {
    let files = texts(&[
        ("text/de.ftl", "play = Spielen\nquit = Ende\n"),
        ("text/fr.ftl", "play = Jouer\n\nquit Quitter\n"),
        ("later.xaml", "<Page>\n<Button Content='{Localize options}'/></Page>"),
        ("later.py", "# Localize('no')\nLocalize('level-' + name)\nLocalize(\"score\", n=1)\nLocalize('play')"),
    ]);
    let mut host = App::from_markup(r#"<Languages Folder="text" Default="de"/>"#).assets(files).headless(|_| Ok(()))?;
    languages::check(host.context());
    let found: Vec<_> = host.warnings().iter().map(|it| (it.file(), it.line())).collect();
    assert_eq!(found, [("text/fr.ftl", 3), ("text/de.ftl", 2), ("later.py", 3), ("later.xaml", 2)]);
    Ok(())
}

#[test]
fn a_file_that_nests_without_end_is_a_warning() -> Result<()> {
    let files = texts(&[("languages/en.ftl", &format!("a = {}", "{".repeat(100_000)))]);
    let mut host = App::from_markup("<Canvas/>").assets(files).headless(|_| Ok(()))?;
    assert!(host.warnings()[0].message().contains("nested"));
    Ok(())
}

#[test]
fn a_saved_file_shows_at_once() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("languages/en.ftl");
    fs::create_dir(folder.path().join("languages"))?;
    fs::write(&file, "play = Play")?;
    fs::write(folder.path().join("main.xaml"), r#"<TextBlock Name="label" Text="{Localize play}"/>"#)?;
    let mut host = App::new(folder.path().join("main.xaml")).watch().headless(|_| Ok(()))?;
    fs::write(&file, "play = Begin now\nquit = Quit")?;
    host.reload()?;
    assert_eq!(value(&mut host, "label", "Text"), "Begin now");
    fs::write(folder.path().join("main.xaml"), r#"<TextBlock Name="label" Text="{Localize  quit}"/>"#)?;
    host.reload()?;
    assert_eq!(value(&mut host, "label", "Text"), "Quit");
    Ok(())
}
