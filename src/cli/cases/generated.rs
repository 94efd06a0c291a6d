//! The inputs that a problem's generator makes.
use crate::catalog::Generator;
use crate::parts::Recipe;
use astar_kit::seeded_rng::Rng;

pub struct Generated {
	pub name: String,
	pub input: String,
	/// What a recipe's case is for. A tiny case has none.
	pub purpose: Option<&'static str>,
}

impl Generator {
	pub fn tiny_input(&self, seed: u64) -> String {
		(self.tiny)(&mut Rng::new(seed))
	}

	pub fn count(&self) -> usize {
		self.tiny_cases as usize + self.recipes.len()
	}

	/// From small to large. The large ones are made one at a time.
	pub fn inputs(&self) -> impl Iterator<Item = Generated> {
		let tiny = |seed| Generated {
			name: format!("tiny_{seed}"),
			input: self.tiny_input(seed),
			purpose: None,
		};
		let mut small: Vec<Generated> = (1..=self.tiny_cases).map(tiny).collect();
		let longest = small.iter().map(|case| case.input.len()).max().unwrap_or(0);
		let mut recipes = self.recipes.iter().map(make).peekable();
		small.extend(std::iter::from_fn(|| recipes.next_if(|case| case.input.len() <= longest)));
		small.sort_by_key(|case| case.input.len());
		small.into_iter().chain(recipes)
	}
}

fn make(recipe: &Recipe) -> Generated {
	let mix = |seed: u64, byte: u8| seed.wrapping_mul(131).wrapping_add(byte.into());
	let input = (recipe.make)(&mut Rng::new(recipe.name.bytes().fold(0, mix)));
	Generated { name: recipe.name.to_string(), input, purpose: Some(recipe.purpose) }
}
