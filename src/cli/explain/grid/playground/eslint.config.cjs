// `.ci/run` installs these packages outside the checkout, and names their folder in NODE_PATH.
const { configs } = require("@eslint/js");
const globals = require("globals");

module.exports = [
	{
		files: ["**/scripts/*.js"],
		languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
		rules: {
			...configs.recommended.rules,
			"curly": "error",
			"eqeqeq": "error",
			"no-shadow": "error",
			"no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
			"no-var": "error",
			"prefer-const": "error",
			// Text from a user's file must stay text.
			"no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
		},
	},
];
