#[allow(dead_code)]
pub mod grid_astar {
    //! A shortest route on a grid of free cells and walls, by A*. Every step costs 1.
    //!
    //! - Use when: four-way moves (h is Manhattan) or a king's moves (h is Chebyshev).
    //! - Requires: both ends inside the grid, and under 2^31 cells; panics otherwise.
    //! - Time: O(cells) to build; O(e) amortised a query that expands e cells.
    //! - Memory: 2 bytes a cell, and O(e).
    //! - Solves: practice_maze, cses_labyrinth, practice_grid_queries.
    //!
    //! ```
    //! use astar_kit::grid_astar::{Grid, Moves};
    //!
    //! let map = [b"..#.", b"#...", b"..#."];
    //! let mut grid = Grid::new(3, 4, Moves::Four, |r, c| map[r][c] != b'#'); // true: free
    //! let path = grid.path((0, 0), (0, 3)).unwrap(); // cells are (row, column)
    //! assert_eq!((path.cost, path.cells.len()), (5, 6));
    //! assert_eq!(path.letters(), "RDRRU");
    //! assert_eq!(grid.distance((0, 0), (0, 2)), None);
    //! ```

    /// (rows, columns) of each move; `Moves::Four` uses the first four.
    const STEPS: [(i32, i32); 8] =
        [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    const WALL: u16 = u16::MAX;

    /// The moves allowed. A diagonal passes between two side cells.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Moves {
        /// Up, down, left and right.
        Four,
        /// A king's moves, even between two walls.
        Eight,
        /// A king's moves; a diagonal needs at least one side cell free.
        EightOneSideFree,
        /// A king's moves; a diagonal needs both side cells free.
        EightBothSidesFree,
    }

    /// A shortest route.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct GridPath {
        /// The number of steps.
        pub cost: u64,
        /// From the start to the goal, both included.
        pub cells: Vec<(usize, usize)>,
        /// Cells expanded, the goal left out.
        pub expanded: usize,
    }

    impl GridPath {
        /// The moves in `UDLR`. Panics on a diagonal, which has no letter.
        #[track_caller]
        pub fn letters(&self) -> String {
            let mut letters = String::new();
            for pair in self.cells.windows(2) {
                let ((r0, c0), (r1, c1)) = (pair[0], pair[1]);
                assert!(r0 == r1 || c0 == c1, "a diagonal move has no letter");
                let (back, forth) = if c0 == c1 { ('U', 'D') } else { ('L', 'R') };
                letters.push(if (r1, c1) < (r0, c0) { back } else { forth });
            }
            letters
        }
    }

    /// A map, built once and asked many times.
    #[derive(Clone, Debug)]
    pub struct Grid {
        rows: usize,
        cols: usize,
        moves: Moves,
        /// With a border of walls, so that no step needs a range check. A cell that this query
        /// has reached holds `base` plus the step that entered it; anything lower is unseen.
        marks: Vec<u16>,
        base: u16,
    }

    impl Grid {
        /// `is_free(row, column)` is false for a wall.
        #[track_caller]
        pub fn new(
            rows: usize,
            cols: usize,
            moves: Moves,
            mut is_free: impl FnMut(usize, usize) -> bool,
        ) -> Grid {
            let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
            assert!(size < i32::MAX as usize, "a {}x{} grid has too many cells", rows, cols);
            let mut marks = vec![WALL; size];
            for r in 0..rows {
                for (c, mark) in marks[(r + 1) * (cols + 2) + 1..][..cols].iter_mut().enumerate() {
                    *mark = if is_free(r, c) { 0 } else { WALL };
                }
            }
            Grid { rows, cols, moves, marks, base: 0 }
        }

        /// The fewest steps, or `None` if there is no way or an end is a wall.
        #[track_caller]
        pub fn distance(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<u64> {
            self.search(start, goal).map(|(cost, _)| cost)
        }

        /// A shortest route, or `None` if there is no way or an end is a wall.
        #[track_caller]
        pub fn path(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<GridPath> {
            let (cost, expanded) = self.search(start, goal)?;
            let mut cells = vec![goal; cost as usize + 1];
            for i in (0..cost as usize).rev() {
                let (r, c) = cells[i + 1];
                let (dr, dc) = STEPS[(self.marks[self.index((r, c))] - self.base) as usize];
                cells[i] = ((r as i32 - dr) as usize, (c as i32 - dc) as usize);
            }
            Some(GridPath { cost, cells, expanded })
        }

        #[track_caller]
        fn index(&self, (r, c): (usize, usize)) -> usize {
            let (rows, cols) = (self.rows, self.cols);
            assert!(r < rows && c < cols, "({}, {}) is outside the {}x{} grid", r, c, rows, cols);
            (r + 1) * (cols + 2) + c + 1
        }

        /// The cost, and the number of cells expanded.
        #[track_caller]
        fn search(&mut self, start: (usize, usize), goal: (usize, usize)) -> Option<(u64, usize)> {
            let (from, to) = (self.index(start), self.index(goal));
            if self.marks[from] == WALL || self.marks[to] == WALL {
                return None;
            }
            // Raising the base forgets the last query. Only when it runs out is the map cleared.
            if self.base >= WALL - 16 {
                self.marks.iter_mut().filter(|mark| **mark != WALL).for_each(|mark| *mark = 0);
                self.base = 0;
            }
            self.base += 8;
            let gap = (start.0 as i32 - goal.0 as i32, start.1 as i32 - goal.1 as i32);
            match self.moves {
                Moves::Four => self.astar::<4>(gap, to, 0),
                Moves::Eight => self.astar::<8>(gap, to, 0),
                Moves::EightOneSideFree => self.astar::<8>(gap, to, 1),
                Moves::EightBothSidesFree => self.astar::<8>(gap, to, 2),
            }
        }

        // SEARCH
        fn astar<const WAYS: usize>(
            &mut self,
            start: (i32, i32),
            goal: usize,
            sides: u8,
        ) -> Option<(u64, usize)> {
            let (width, base, marks) = (self.cols as i32 + 2, self.base, &mut self.marks[..]);
            let h =
                |r: i32, c: i32| if WAYS == 4 { r.abs() + c.abs() } else { r.abs().max(c.abs()) };
            let index = |r: i32, c: i32| (goal as i32 + r * width + c) as usize;
            let mut open = [vec![(start.0, start.1, 0u16)], Vec::new(), Vec::new()];
            let (mut f, mut expanded) = (h(start.0, start.1) as u64, 0);
            while open.iter().any(|s| !s.is_empty()) {
                while let Some((r, c, step)) = open[0].pop() {
                    if marks[index(r, c)] >= base {
                        continue;
                    }
                    marks[index(r, c)] = base + step;
                    if (r, c) == (0, 0) {
                        return Some((f, expanded));
                    }
                    expanded += 1;
                    for step in 0..WAYS {
                        let (dr, dc) = STEPS[step];
                        let free = |r, c| (marks[index(r, c)] != WALL) as u8;
                        if marks[index(r + dr, c + dc)] < base
                            && (step < 4 || free(r + dr, c) + free(r, c + dc) >= sides)
                        {
                            open[(1 + h(r + dr, c + dc) - h(r, c)) as usize].push((
                                r + dr,
                                c + dc,
                                step as u16,
                            ));
                        }
                    }
                }
                open.rotate_left(1);
                f += 1;
            }
            None
        }
        // END
    }
}
