//! What programs use: play by JSON, other people's bots, and the rules that leave no luck.

use serde_json::{Value, json};

use crate::common::{Home, LAYOUT, run};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn json_of(call: &str) -> Vec<Value> {
    lines(&run(&Vec::from_iter(call.split(' '))).success())
}

#[test]
fn each_request_gets_one_answer_that_shows_no_hidden_cell() {
    let home = Home::new();
    home.file("board", LAYOUT);
    let requests = [
        r#"{"do": "open", "cell": [0, 4], "id": 12345678901234567890123}"#,
        r#"{"do": "flag", "cell": [1.0, 2.0]}"#,
        "",
        r#"{"do": "open", "cell": [4, 0]}"#,
        "3 4",
        r#"{"do": "open", "cell": [0, 0]}"#,
        r#"{"do": "open", "cell": [3, 0]}"#,
        r#"{"do": "undo"}"#,
    ];
    let text = home.run(&["--line", "--json", "--board", "board"], requests.join("\r\n")).success();
    assert!(text.contains(r#"{"id":12345678901234567890123,"#), "{text}");
    let answers = lines(&text);
    let status = Vec::from_iter(answers.iter().map(|it| it["status"].as_str().unwrap()));
    assert_eq!(
        status,
        ["ready", "playing", "playing", "playing", "playing", "lost", "lost", "playing"]
    );
    let errors = Vec::from_iter(answers.iter().filter_map(|it| it["error"].as_str()));
    assert!(
        matches!(errors[..], [a, b, "the game is over"] if a.contains("[3, 4]") && b.contains("'3 4'")),
        "{errors:?}"
    );
    assert_eq!(answers[5]["verdict"], "needless-guess");
    for answer in &answers[2..] {
        assert_eq!(
            (&answer["grid"], &answer["mines"]),
            (&json!(["...10", "..F21", ".....", "....."]), &json!(6))
        );
    }
    // An answer is a position as it stands.
    assert!(
        lines(&home.run(&["solve", "--batch"], &text).success())
            .iter()
            .all(|it| it["p"].is_array())
    );
}

#[test]
fn solve_gives_steps_and_passes_ids_through() {
    let home = Home::new();
    let call = ["solve", "--json", "--mines", "2", "--cell", "1,2", "--effort", "quick"];
    let answer = &lines(&home.run(&call, "...\n121").success())[0];
    let last = answer["steps"].as_array().unwrap().last().unwrap();
    assert!(
        last["safe"].as_array().unwrap().contains(&json!([0, 1])) && last["text"].is_string(),
        "{last}"
    );
    let batch =
        "{\"id\": \"a\", \"grid\": [\"1.\"]}\n{\"id\": [1], \"grid\": 7}\n{\"grid\": [\"1.\"]}";
    let answers = lines(&home.run(&["solve", "--batch"], batch).success());
    assert_eq!(
        Vec::from_iter(answers.iter().map(|it| it.get("id"))),
        [Some(&json!("a")), Some(&json!([1])), None]
    );
    assert!(answers[1]["error"].is_string());
}

#[test]
fn board_takes_json() {
    assert_eq!(json_of("board --seed 1 --json"), json_of("board --seed 1 --format json"));
}

#[test]
fn each_game_has_a_code_that_review_opens() {
    let call = "simulate --level mini --start safe --seed 1 --games 30 --json";
    let mut games = json_of(&format!("{call} --each --threads 3"));
    assert_eq!(games.pop(), json_of(call).pop());
    assert!(games.iter().zip(0..).all(|(game, number)| game["game"] == number));
    assert!(games.iter().any(|it| it["won"] == false));

    let home = Home::new();
    std::fs::create_dir(home.path().join("games")).unwrap();
    home.file("games/notes", "nothing to see");
    for game in &games {
        home.file(
            &format!("games/{:02}", game["game"].as_u64().unwrap()),
            game["code"].as_str().unwrap(),
        );
    }
    let reviewed = home.run(&["review", "games", "games/00", "--json"], "");
    assert!(reviewed.stderr.contains("notes"), "{reviewed:?}");
    let reviews = lines(&reviewed.success());
    assert_eq!((reviews.len(), &reviews[30]["file"]), (31, &json!("games/00")));
    assert!(games.iter().zip(&reviews).all(|(game, review)| game["verdict"] == review["verdict"]));
    home.run(&["review", "games", "--export", "x"], "").refused(2, &["one game"]);
}

#[test]
fn with_both_rules_the_bot_wins_every_game() {
    let wins = |rules| {
        json_of(&format!("simulate --level expert --start safe --seed 1 --games 30 --json {rules}"))
            [0]["wins"]
            .clone()
    };
    assert_eq!(wins("--fair --strict"), 30);
    assert_eq!(wins("--strict"), wins("--effort quick"));
}

#[test]
fn a_fixed_board_refuses_rules_that_move_mines() {
    for rule in ["--fair", "--strict"] {
        run(&["board", rule]).refused(2, &[rule]);
        run(&["--daily", rule]).refused(2, &[rule, "--daily"]);
        run(&["simulate", "--board", "x", rule]).refused(2, &[rule, "--board"]);
    }
}

#[cfg(unix)]
mod guests {
    use super::*;

    fn against(home: &Home, bot: &str, more: &str) -> (Value, String) {
        let mut call = vec!["simulate", "--seed", "1", "--json", "--bot", bot];
        call.extend(more.split(' '));
        let run = home.run(&call, "");
        let said = run.stderr.clone();
        (lines(&run.success()).remove(0), said)
    }

    /// The program in the manual, and then one that leaves each move to `surefoot solve`.
    fn bots() -> Home {
        let (home, manual) = (Home::new(), include_str!("../../../../docs/bot.md"));
        let program = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
        assert!(program.lines().count() <= 20);
        home.file("bot.py", program);
        home.file("logic.sh", format!(
            r#"while read -r seen; do case $seen in
               *playing*) echo "$seen" | '{}' solve --batch --effort quick | sed 's/.*"best":\(\[[0-9,]*\]\).*/{{"do":"open","cell":\1}}/';;
               *) echo '{{"do":"new"}}';; esac; done"#,
            crate::common::PROGRAM
        ));
        home
    }

    #[test]
    #[ignore = "needs Python"]
    fn the_manuals_bot_plays_the_same_boards() {
        let home = bots();
        let (report, said) = against(&home, "python3 bot.py", "--games 60");
        let [games, wins, ours] = ["/games", "/wins", "/ours/wins"]
            .map(|it| report.pointer(it).unwrap().as_f64().unwrap());
        assert!(said.lines().count() == 1 && 20.0 < wins && wins < ours, "{report} {said}");
        assert_eq!(ours, json_of("simulate --seed 1 --games 60 --json")[0]["wins"]);
        assert!(
            (report["difference"]["rate"].as_f64().unwrap() - (wins - ours) / games).abs() < 1e-9
        );
        let losses: f64 =
            report["losses"].as_object().unwrap().values().filter_map(Value::as_f64).sum();
        assert_eq!(wins + losses, games);

        let (strict, _) =
            against(&home, "python3 bot.py", "--games 20 --level expert --strict --no-guess");
        assert_eq!((&strict["wins"], &strict["ours"]["wins"]), (&json!(0), &json!(20)));
    }

    #[test]
    fn a_player_who_never_guesses_needlessly_wins_under_both_rules() {
        let (report, _) =
            against(&bots(), "sh logic.sh", "4 4 6 --start safe --fair --strict --games 6");
        assert_eq!(report["wins"], 6, "{report}");
    }

    #[test]
    fn a_bot_at_fault_loses_that_game_and_is_told_why() {
        for (bot, timeout, fault, words) in [
            ("sleep 600", "0.05", "hung", "no line for 50ms"),
            ("exit 3", "100", "died", "ended in mid-game"),
            ("yes hello", "100", "nonsense", "'hello' is not a request"),
            (r#"yes '{"do":"look"}'"#, "100", "nonsense", "20 requests for each cell"),
            (r#"yes '{"do":"new"}'"#, "100", "gave-up", "before the end"),
        ] {
            let (report, said) =
                against(&Home::new(), bot, &format!("--games 3 --timeout {timeout}"));
            assert_eq!(report["losses"], json!({ fault: 3 }), "{bot}");
            assert!(said.contains("Game 2 is lost") && said.contains(words), "{said}");
        }
        let missing = run(&["simulate", "--bot", "./no-such-bot", "--games", "1"]);
        assert!(missing.status == Some(1) && missing.stderr.contains("cannot run"), "{missing:?}");
    }
}
