//! `solve`, held against a solver that is too plain to be wrong in the same way.

use std::collections::HashMap;

use ludex::study::{Solver, Value};
use ludex::{Catalog, Engine, Position};
use serde_json::json;

use crate::fixture::Fixture;

/// Every position that can arise, each with the numbers of those that its moves lead to. Positions are
/// told apart by their text, without the count of moves.
fn positions_from(engine: &Engine, start: &Position) -> Vec<(Position, Vec<usize>)> {
    let text = |position: &Position| engine.write_position(position).split("; moves:").next().unwrap().to_owned();
    let (mut all, mut numbers) = (vec![(start.clone(), Vec::new())], HashMap::from([(text(start), 0)]));
    let mut done = 0;
    while let Some((position, _)) = all.get(done).cloned() {
        for chosen in engine.moves(&position) {
            let after = engine.play(&position, chosen).unwrap();
            let number = *numbers.entry(text(&after)).or_insert_with(|| {
                all.push((after, Vec::new()));
                all.len() - 1
            });
            all[done].1.push(number);
        }
        done += 1;
    }
    all
}

/// What a move is worth to its maker, given the value of the position that it leads to.
fn worth(from: &Position, to: &Position, value: Value) -> Value {
    match (value, from.turn() == to.turn()) {
        (Value::Draw, _) => Value::Draw,
        (Value::Win(moves), true) | (Value::Loss(moves), false) => Value::Win(moves + 1),
        (Value::Loss(moves), true) | (Value::Win(moves), false) => Value::Loss(moves + 1),
    }
}

/// Minimax over all positions, again and again until nothing changes.
fn plain_values(engine: &Engine, all: &[(Position, Vec<usize>)]) -> Vec<Value> {
    let at_end = |position: &Position| match engine.outcome(position).and_then(|outcome| outcome.winner) {
        Some(winner) if winner == engine.player_name(position.turn()) => Value::Win(0),
        Some(_) => Value::Loss(0),
        None => Value::Draw,
    };
    let mut values: Vec<Value> = all.iter().map(|(position, _)| at_end(position)).collect();
    loop {
        let best = |((from, targets), &value): (&(Position, Vec<usize>), &Value)| {
            targets.iter().map(|&to| worth(from, &all[to].0, values[to])).max().unwrap_or(value)
        };
        let next: Vec<Value> = all.iter().zip(&values).map(best).collect();
        if next == values {
            return values;
        }
        values = next;
    }
}

#[test]
fn the_solver_agrees_with_a_plain_one() {
    let catalog = Catalog::built_in();
    let whole =
        ["temeen-tavag/dlp", "temeen-tavag/popova", "dorvon-cag", "gurvan-xudag/popova", "gurvan-xudag/kabzinska"];
    let more = ["uxrijn-ever/popova", "uxrijn-ever/dlp", "engijn-zirge", "aralzaa"];
    // Removals, sowing, hops and promotion, from positions with little left.
    let endings = [
        ("altan-xaraacaj", "white: a1 b1 c2; black: b3"),
        ("unnee-tugalluulax/popova", "holes: a1 2, b1 1, c1 1, a2 1, b2 1, c2 2"),
        ("xarajlt", "lambs: a1 b2; kids: b5 c4"),
        ("doov", "spotted dog: c5; black dog: f6"),
    ];
    let mut seen = [0; 3];
    for (id, text) in
        whole.into_iter().chain(more).map(|id| (id, None)).chain(endings.map(|(id, text)| (id, Some(text))))
    {
        let engine = catalog.engine(id, &[]).unwrap();
        let start = text.map_or_else(|| engine.start(), |text| engine.read_position(text).unwrap());
        let all = positions_from(&engine, &start);
        let values = plain_values(&engine, &all);
        for ((position, targets), &value) in all.iter().zip(&values).step_by(all.len().div_ceil(25)) {
            let keeps_value = |&(_, &to): &(_, &usize)| worth(position, &all[to].0, values[to]) == value;
            let best = engine.moves(position).into_iter().zip(targets).filter(keeps_value).map(|(chosen, _)| chosen);
            let solution = Solver::new().solve(&engine, position).unwrap();
            assert_eq!(
                (solution.value, solution.best),
                (value, best.collect()),
                "{id}: {}",
                engine.write_position(position)
            );
            seen[usize::from(value >= Value::Draw) + usize::from(value > Value::Draw)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "losses, draws and wins: {seen:?}");
}

#[test]
fn a_quick_win_is_better_than_a_slow_one_and_a_slow_loss_than_a_quick_one() {
    assert!([Value::Loss(2), Value::Loss(8), Value::Draw, Value::Win(9), Value::Win(1)].is_sorted());
}

#[test]
fn positions_are_counted_without_their_move_counters() {
    let engine = Catalog::built_in().engine("engijn-zirge", &[]).unwrap();
    let fixture = Fixture::built_in();
    assert_eq!(fixture.json("solve engijn-zirge")["positions"], positions_from(&engine, &engine.start()).len());
    let late = |moves| fixture.json(&format!("solve xarajlt --position 'lambs: a1 b2; kids: c5; moves: {moves}'"));
    assert_eq!(late(0), late(2498));
}

#[test]
fn temeen_tavag_read_literally_is_won_in_one_move() {
    let fixture = Fixture::built_in();
    let found = fixture.json("solve temeen-tavag/popova");
    assert_eq!([&found["value"], &found["distance"], &found["best"]], [&json!("win"), &json!(1), &json!(["o"])]);
    assert_eq!(fixture.json("solve temeen-tavag/dlp")["longest"], json!(null));
}

#[test]
fn dorvon_cag_always_ends_within_eight_moves() {
    let engine = Catalog::built_in().engine("dorvon-cag", &[]).unwrap();
    let sequences = |length| ludex::study::perft(&engine, &engine.start(), length);
    assert!(sequences(8) > 0 && sequences(9) == 0);
    Fixture::built_in().run("solve dorvon-cag").exits(0).stdout_has("every game ends within 8 moves");
}

#[test]
fn best_play_ends_as_the_value_says() {
    let fixture = Fixture::built_in();
    let found = fixture.json("solve boxijn-barildaan");
    let line: Vec<&str> = found["line"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
    assert_eq!((&found["value"], &found["distance"]), (&json!("loss"), &json!(line.len())));
    assert_eq!(
        fixture.json(&format!("moves boxijn-barildaan --after '{}'", line.join(" ")))["result"]["winner"],
        "black"
    );
}

/// One rook mates, and the other bares the king.
#[test]
fn a_quick_win_is_proved_in_a_game_too_large_to_list() {
    let found = Fixture::built_in().json("solve shatranj --position '7k/R7/1R6/8/8/8/p7/4K3 w - - 0 1'");
    assert_eq!(
        [&found["distance"], &found["best"], &found["whole"]],
        [&json!(1), &json!(["b6-b8", "a7-a2"]), &json!(false)]
    );
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    let fixture = Fixture::built_in();
    fixture.run("solve xarajlt --memory 2MB").exits(2).stderr_has("limit of 2.0 MB was reached").stderr_has("--memory");
    fixture.run("solve xarajlt --memory lots").exits(2).stderr_has("such as 500MB");
    fixture.run("solve bajii").exits(2).stderr_has("with a die");
    fixture.run("solve bajr --set players=4").exits(2).stderr_has("more than two players");
}

#[test]
#[ignore = "takes half a minute and 1.3 GB"]
fn the_largest_games_are_solved_within_the_default_memory() {
    for id in ["neg-tugal-tuux/popova", "neg-tugal-tuux/kabzinska", "xarajlt", "buudal", "unnee-tugalluulax/popova"] {
        assert_eq!(Fixture::built_in().json(&format!("solve {id}"))["whole"], true, "{id}");
    }
}
