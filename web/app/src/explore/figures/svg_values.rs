pub fn hex_colour(colour: u32) -> String {
    format!("#{colour:06x}")
}

/// The `d` of a path of straight lines through these points.
pub fn path_through(points: impl IntoIterator<Item = (i32, i32)>) -> String {
    let points: String = points.into_iter().map(|(x, y)| format!(" {x} {y}")).collect();
    format!("M{points}")
}
