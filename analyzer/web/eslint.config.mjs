// For this folder and test/web. test/web/run names it, and runs ESLint from the repository's root.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: { TextEncoder: "readonly" } } },
  ...[
    ...typescript.configs.strictTypeChecked,
    {
      languageOptions: { parserOptions: { projectService: true } },
      rules: {
        "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        // It takes every element of a destructured array to be there.
        "@typescript-eslint/no-useless-default-assignment": "off",
        // Paths are the user's text, and only ever go into the page as text.
        "no-restricted-syntax": [
          "error",
          ":matches(Identifier, JSXIdentifier)[name=/(inner|outer|adjacent)HTML$/i]",
        ],
      },
    },
  ].map((config) => ({ ...config, files: ["**/*.ts", "**/*.tsx"] })),
];
