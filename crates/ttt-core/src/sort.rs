//! Sorting for short lists. Each use of the standard sort adds some 5 kB to the site.

/// A stable sort that works out each key once. It inserts, so it is for a few thousand items at most.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    let mut keys = Vec::with_capacity(items.len());
    for next in 0..items.len() {
        let key = key(&items[next]);
        let place = keys.partition_point(|earlier| *earlier <= key);
        keys.insert(place, key);
        items[place..=next].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn it_agrees_with_the_standard_sort(mut items in prop::collection::vec((0..9_u8, any::<u8>()), 0..60)) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            prop_assert_eq!(items, expected);
        }
    }
}
