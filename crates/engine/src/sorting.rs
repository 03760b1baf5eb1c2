/// A stable sort for lists of at most a thousand or so. The standard sorts are each several kilobytes
/// of download, for every type and key that they are used with.
pub fn sort_few<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut place in 1..items.len() {
        while place > 0 && key(&items[place - 1]) > key(&items[place]) {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}
