//! Seeded random keys and clicks, in windows of awkward sizes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{CTRL_C, DOWN, Home, LEFT, RIGHT, UP};

const ROUNDS: u64 = 9;
const KEYS_IN_A_ROUND: usize = 150;

#[test]
fn no_run_of_keys_and_clicks_crashes_the_game() {
    // Nothing here can spell a path that leads out of the test's folder.
    let typed: Vec<char> =
        "\r\r\r\r\r\r\t\x7f ?012345967abcefhijklmnpqrtuvwxyz[]MNOPSTUVWX界".chars().collect();
    for seed in 0..ROUNDS {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let window = (dice.random_range(40..100), dice.random_range(14..40));
        let size = ["2", "3", "4x3", "7", "12x2", "2x26", "17"][dice.random_range(0..7)];
        let labels = ["numbers", "letters", "rowcol"][dice.random_range(0..3)];
        let home = Home::new();
        let mut game =
            home.run_in(&format!("--size {size} --labels {labels} --time 0.01 --seed 1"), window);
        // A third of the rounds begin on the analysis board, and a third in the library.
        game.press(["", "Y\r", "\rQ7"][seed as usize % 3]);
        let key = |_| match dice.random_range(0..8) {
            0 => [UP, DOWN, LEFT, RIGHT][dice.random_range(0..4)].to_owned(),
            1 | 2 => format!(
                "\x1b[<0;{};{}M",
                dice.random_range(1..=window.0),
                dice.random_range(1..=window.1)
            ),
            _ => typed[dice.random_range(0..typed.len())].to_string(),
        };
        let status =
            game.press((0..KEYS_IN_A_ROUND).map(key).collect::<String>()).press(CTRL_C).status();
        assert!(matches!(status, 0 | 130), "seed {seed}:\n{}", game.text());
    }
}
