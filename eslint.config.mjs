/** Holds the pages to the oldest browsers that they must work in. Biome does all other linting. */

import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";
import { styles } from "./tools/floors/styles.mjs";
import { newerMethods } from "./tools/floors/support.mjs";
import { STATIC, tvFiles } from "./tools/floors/tv-files.mjs";

const floors = { rules: { styles } };
const PHONES = { safari_ios: 15, chrome: 92, firefox: 91 };
const TVS = { ...PHONES, chrome: 79 };

const features = (level, names) =>
  Object.fromEntries(names.map((name) => [`es-x/no-${name}`, level]));

const PHONE_SYNTAX = {
  ...es.configs["flat/restrict-to-es2021"].rules,
  ...features("error", ["regexp-lookbehind-assertions", "atomics-waitasync"]),
  ...features("off", [
    "class-instance-fields",
    "class-private-fields",
    "class-private-methods",
    "class-static-fields",
    "top-level-await",
  ]),
};
const TV_SYNTAX = {
  ...es.configs["flat/restrict-to-es2019"].rules,
  ...features("error", ["regexp-lookbehind-assertions"]),
  ...features("off", [
    "class-instance-fields",
    "class-private-fields",
    "class-static-fields",
    "dynamic-import",
    "export-ns-from",
    "global-this",
    "import-meta",
    "numeric-separators",
    "promise-all-settled",
    "string-prototype-matchall",
  ]),
};

function floor(browsers, syntax, scripts, sheets) {
  const list = Object.entries(browsers).map((pair) =>
    pair.join(" ").replace("safari_ios", "ios_saf"),
  );
  return [
    {
      files: scripts,
      plugins: { compat, "es-x": es },
      languageOptions: { globals: globals.browser },
      settings: { browsers: list, lintAllEsApis: true },
      rules: {
        ...syntax,
        "compat/compat": "error",
        "no-restricted-syntax": ["error", ...newerMethods(browsers)],
      },
    },
    {
      files: sheets,
      plugins: { css, floors },
      language: "css/css",
      languageOptions: { tolerant: true },
      rules: { "floors/styles": ["error", browsers] },
    },
  ];
}

export default [
  ...floor(PHONES, PHONE_SYNTAX, [`${STATIC}/**/*.js`], [`${STATIC}/**/*.css`]),
  ...floor(TVS, TV_SYNTAX, tvFiles(".js"), tvFiles(".css")),
];
