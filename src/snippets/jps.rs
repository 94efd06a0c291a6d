#[allow(dead_code)]
pub mod jps {
    //! A shortest route on an octile grid, by jump point search.
    //!
    //! - Use when: eight-way moves where a diagonal costs √2 and needs both side cells free.
    //!   It gains most on maps with open areas, and least on noise and one-wide mazes.
    //! - Requires: both ends inside the grid, and under 2^30 cells; panics otherwise. Up to that
    //!   size lengths compare exactly, so a longer route never wins.
    //! - Time: O(cells) to build. A query is an A* over jump points alone; a straight jump takes
    //!   O(1), and a diagonal one O(its length).
    //! - Memory: at most 22 bytes a cell, and the open list.
    //! - Solves: practice_grid_queries.
    //!
    //! ```
    //! use astar_kit::jps::JumpGrid;
    //!
    //! let map = [b"...#", b"....", b"##.."];
    //! let mut grid = JumpGrid::new(3, 4, |r, c| map[r][c] != b'#'); // true: free
    //! let path = grid.path((0, 0), (2, 3)).unwrap(); // cells are (row, column)
    //! assert_eq!((path.straight, path.diagonal, path.cells.len()), (1, 2, 4));
    //! assert_eq!(format!("{:.3}", path.length), "3.828");
    //! assert_eq!(grid.distance((0, 0), (0, 3)), None);
    //! ```
    use std::cmp::Reverse;
    use std::collections::BinaryHeap;

    /// Their ratio is a convergent of √2: no fraction with a smaller denominator lies between the
    /// two. So routes of under 1.3·10^9 steps compare as their real lengths do.
    const STRAIGHT: u64 = 1_311_738_121;
    const DIAGONAL: u64 = 1_855_077_841;
    /// (rows, columns) of each heading. The two beside heading d are `d ^ 1` and `d ^ 3`.
    const HEADINGS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

    /// A shortest route.
    #[derive(Clone, Debug, PartialEq)]
    pub struct JumpPath {
        /// `straight` + √2 · `diagonal`.
        pub length: f64,
        /// The number of straight steps.
        pub straight: u64,
        /// The number of diagonal steps.
        pub diagonal: u64,
        /// Every cell from the start to the goal, both included.
        pub cells: Vec<(usize, usize)>,
        /// Jump points expanded, the goal left out.
        pub expanded: usize,
    }

    /// A map, built once and asked many times.
    #[derive(Clone, Debug)]
    pub struct JumpGrid {
        rows: usize,
        cols: usize,
        // The arrays have a border of walls, so that no step needs a range check.
        free: Vec<bool>,
        /// By heading: the steps to the next jump point; or, negated, the steps before a wall.
        jumps: Vec<[i16; 4]>,
        /// Counted from 1, so that 0 is unseen.
        g: Vec<u64>,
        /// The jump point before, times 4, plus the heading of the last step.
        came_from: Vec<u32>,
        /// The cells that the last query marked: only they need resetting.
        seen: Vec<u32>,
        open: BinaryHeap<Reverse<u128>>,
        goal: Spot,
    }

    /// (row, column) within the border.
    type Spot = (isize, isize);

    fn ahead((r, c): Spot, heading: usize, steps: isize) -> Spot {
        (r + HEADINGS[heading].0 * steps, c + HEADINGS[heading].1 * steps)
    }

    impl JumpGrid {
        /// `is_free(row, column)` is false for a wall.
        #[track_caller]
        pub fn new(
            rows: usize,
            cols: usize,
            mut is_free: impl FnMut(usize, usize) -> bool,
        ) -> JumpGrid {
            let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
            assert!(size < 1 << 30, "a {}x{} grid has too many cells", rows, cols);
            let mut free = vec![false; size];
            for r in 0..rows {
                for c in 0..cols {
                    free[(r + 1) * (cols + 2) + c + 1] = is_free(r, c);
                }
            }
            let (jumps, g, came_from) = (vec![[0; 4]; size], vec![0; size], vec![0; size]);
            let (seen, open, goal) = (Vec::new(), BinaryHeap::new(), (0, 0));
            let mut grid = JumpGrid { rows, cols, free, jumps, g, came_from, seen, open, goal };
            // A cell's jump follows from that of the cell ahead, so each sweep serves two headings.
            for cell in 0..size {
                grid.measure_jump(cell, 0);
                grid.measure_jump(cell, 3);
            }
            for cell in (0..size).rev() {
                grid.measure_jump(cell, 1);
                grid.measure_jump(cell, 2);
            }
            grid
        }

        /// The least length, or `None` if there is no way or an end is a wall.
        #[track_caller]
        pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<f64> {
            self.search(start, goal).map(|(length, _)| length)
        }

        /// A shortest route, or `None` if there is no way or an end is a wall.
        #[track_caller]
        pub fn path(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<JumpPath> {
            let (length, expanded) = self.search(start, goal)?;
            let (mut cells, mut diagonal, mut at) = (vec![goal], 0, self.goal);
            while at != self.checked(start) {
                // A jump goes diagonally and then straight; this walks it backward.
                let before = self.spot(self.came_from[self.index(at)] as usize / 4);
                while at != before {
                    let (dr, dc) = (before.0 - at.0, before.1 - at.1);
                    at.0 += dr.signum() * (dr.abs() >= dc.abs()) as isize;
                    at.1 += dc.signum() * (dc.abs() >= dr.abs()) as isize;
                    diagonal += (dr.abs() == dc.abs()) as u64;
                    cells.push((at.0 as usize - 1, at.1 as usize - 1));
                }
            }
            cells.reverse();
            let straight = cells.len() as u64 - 1 - diagonal;
            Some(JumpPath { length, straight, diagonal, cells, expanded })
        }

        #[track_caller]
        fn checked(&self, (r, c): (usize, usize)) -> Spot {
            let (rows, cols) = (self.rows, self.cols);
            assert!(r < rows && c < cols, "({}, {}) is outside the {}x{} grid", r, c, rows, cols);
            (r as isize + 1, c as isize + 1)
        }

        fn index(&self, (r, c): Spot) -> usize {
            r as usize * (self.cols + 2) + c as usize
        }

        fn spot(&self, cell: usize) -> Spot {
            ((cell / (self.cols + 2)) as isize, (cell % (self.cols + 2)) as isize)
        }

        fn beside(&self, cell: usize, heading: usize) -> usize {
            let (dr, dc) = HEADINGS[heading];
            (cell as isize + dr * (self.cols as isize + 2) + dc) as usize
        }

        /// Whether a wall on that side ends at `cell`. Only there can a turn off a straight line
        /// be needed: anywhere else, going diagonally one step earlier is shorter.
        fn opens(&self, cell: usize, heading: usize, side: usize) -> bool {
            let neighbour = self.beside(cell, side);
            self.free[neighbour] && !self.free[self.beside(neighbour, heading ^ 2)]
        }

        #[inline(always)]
        fn measure_jump(&mut self, cell: usize, heading: usize) {
            let next = self.beside(cell, heading);
            if self.free[cell] && self.free[next] {
                let onward = self.jumps[next][heading];
                let turns = [1, 3].iter().any(|&side| self.opens(next, heading, heading ^ side));
                // A spare jump point does no harm, and keeps a long run within 16 bits.
                self.jumps[cell][heading] = match onward {
                    _ if turns || onward.abs() == i16::MAX => 1,
                    _ if onward > 0 => onward + 1,
                    _ => onward - 1,
                };
            }
        }

        /// The length, and the number of jump points expanded.
        #[track_caller]
        fn search(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<(f64, usize)> {
            let start = self.checked(start);
            self.goal = self.checked(goal);
            for cell in self.seen.drain(..) {
                self.g[cell as usize] = 0;
            }
            self.open.clear();
            if !self.free[self.index(start)] || !self.free[self.index(self.goal)] {
                return None;
            }
            self.reach(start, 1, 0);
            let mut expanded = 0;
            while let Some(Reverse(key)) = self.open.pop() {
                let cell = key as u32 as usize;
                let (at, g) = (self.spot(cell), self.g[cell]);
                if key != self.key(at, g) {
                    continue; // a shorter way here was pushed later
                }
                if at == self.goal {
                    return Some(((g - 1) as f64 / STRAIGHT as f64, expanded));
                }
                expanded += 1;
                if at == start {
                    for heading in 0..4 {
                        self.jump_straight(cell, at, g, heading);
                        self.jump_diagonally(cell, at, g, heading, (heading + 1) % 4);
                    }
                    continue;
                }
                let heading = self.came_from[cell] as usize % 4;
                self.jump_straight(cell, at, g, heading);
                for &side in &[heading ^ 1, heading ^ 3] {
                    if self.opens(cell, heading, side) {
                        self.jump_straight(cell, at, g, side);
                        self.jump_diagonally(cell, at, g, heading, side);
                    }
                }
            }
            None
        }

        /// Reaches the goal or the next jump point on the line from `at`, whichever comes first.
        #[inline(always)]
        fn jump_straight(&mut self, origin: usize, at: Spot, g: u64, heading: usize) {
            let mut steps = self.jumps[self.index(at)][heading] as isize;
            let to_goal = (self.goal.0 - at.0).abs() + (self.goal.1 - at.1).abs();
            if to_goal <= steps.abs() && ahead(at, heading, to_goal) == self.goal {
                steps = to_goal;
            }
            if steps > 0 {
                let came_from = (origin * 4 + heading) as u32;
                self.reach(ahead(at, heading, steps), g + steps as u64 * STRAIGHT, came_from);
            }
        }

        /// Goes along the diagonal between headings `a` and `b`, jumping both ways from each
        /// cell. The cells of the diagonal itself never enter the heap.
        fn jump_diagonally(&mut self, origin: usize, mut at: Spot, mut g: u64, a: usize, b: usize) {
            loop {
                let here = self.jumps[self.index(at)];
                at = ahead(ahead(at, a, 1), b, 1);
                g += DIAGONAL;
                if here[a] == 0 || here[b] == 0 || !self.free[self.index(at)] {
                    return;
                }
                if at == self.goal {
                    return self.reach(at, g, origin as u32 * 4);
                }
                self.jump_straight(origin, at, g, a);
                self.jump_straight(origin, at, g, b);
            }
        }

        #[inline]
        fn reach(&mut self, at: Spot, g: u64, came_from: u32) {
            let cell = self.index(at);
            if self.g[cell] == 0 {
                self.seen.push(cell as u32);
            } else if g >= self.g[cell] {
                return;
            }
            self.g[cell] = g;
            self.came_from[cell] = came_from;
            let key = self.key(at, g);
            self.open.push(Reverse(key));
        }

        /// f, then the top of h (ties go deeper), then the cell. h is the length with no walls.
        #[inline]
        fn key(&self, at: Spot, g: u64) -> u128 {
            let (down, across) = ((at.0 - self.goal.0).abs(), (at.1 - self.goal.1).abs());
            let h = down.min(across) as u64 * DIAGONAL + (down - across).abs() as u64 * STRAIGHT;
            ((g + h) as u128) << 64 | ((h >> 30) as u128) << 32 | self.index(at) as u128
        }
    }
}
