//! How a braid's wires run. They cross only when they must, and only two at a point, so the
//! crossings are the inversions and can be counted.

use permuzzle_scene::ease;

#[derive(Clone, PartialEq)]
pub struct Weave {
    /// For each home, its wire's column at each level.
    columns: Vec<Vec<usize>>,
    pub crossings: Vec<Crossing>,
}

#[derive(Clone, PartialEq)]
pub struct Crossing {
    pub left_column: usize,
    pub level_above: usize,
}

impl Weave {
    /// Sorts by rounds of neighbour swaps, each of which undoes one inversion.
    pub fn of(mut homes: Vec<usize>) -> Self {
        let mut weave = Self { columns: vec![Vec::new(); homes.len()], crossings: Vec::new() };
        for level in 0.. {
            homes.iter().enumerate().for_each(|(column, &home)| weave.columns[home].push(column));
            if level >= 2 && homes.is_sorted() {
                break;
            }
            let mut column = 0;
            while column + 1 < homes.len() {
                if homes[column] > homes[column + 1] {
                    homes.swap(column, column + 1);
                    weave.crossings.push(Crossing { left_column: column, level_above: level });
                    column += 1;
                }
                column += 1;
            }
        }
        weave
    }

    pub fn wires(&self) -> usize {
        self.columns.len()
    }

    pub fn levels(&self) -> usize {
        self.columns[0].len() - 1
    }

    /// The column of a wire at a depth from 0 to 1.
    pub fn column(&self, home: usize, depth: f32) -> f32 {
        let level = depth * self.levels() as f32;
        let above = (level as usize).min(self.levels() - 1);
        let [from, to] = [above, above + 1].map(|level| self.columns[home][level] as f32);
        from + (to - from) * ease(level - above as f32)
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::maths::{ParityCheck, Permutation};

    use super::*;

    #[test]
    fn there_is_a_crossing_for_each_inversion() {
        for items in ParityCheck::listed(5) {
            let permutation = Permutation::between(&items, &[0, 1, 2, 3, 4]).unwrap();
            let weave = Weave::of(permutation.homes().to_vec());
            assert_eq!(weave.crossings.len(), permutation.inversions());
            assert!((0..5).all(|home| weave.column(home, 1.0) == home as f32));
        }
    }
}
