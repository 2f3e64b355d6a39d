// Runs the program under test, and builds the sites that the tests look at.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const { LUDEX, LUDEX_SCRATCH } = process.env;
if (!LUDEX || !LUDEX_SCRATCH) throw new Error("run these tests with .ci/site");
export const program = LUDEX;
const scratch = LUDEX_SCRATCH;

/** Text that would do harm if it were taken for markup or for script. */
export const MARKUP = `'"\\</script><img src=x onerror="throw 1">`;

/** The JSON of a command. @param {string} catalog @param {string[]} words @param {string} typed */
export function ludex(catalog, words, typed = "") {
  const output = execFileSync(program, ["--json", ...words], {
    cwd: catalog,
    input: typed,
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
  return JSON.parse(output.toString());
}

/** A new folder with these files. @param {Record<string, string | object>} files Objects are written as JSON, which is YAML too. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "catalog-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

/** A folder with no catalog in it, so the built-in one is used. `.ci/site` has built its site. */
export function builtIn() {
  return scratch;
}

/** Made-up records that are old, far apart, undated, in other scripts, or full of markup; and its site. */
export function assorted() {
  const luxor = { name: "Luxor", latitude: 25.7, longitude: 32.6 };
  const rules = {
    board: { says: MARKUP, conjecture: MARKUP, board: { lattice: [3, 3] } },
    players: { says: "Two play.", conjecture: "A test.", players: ["white", "black"] },
    marks: { says: "A mark.", conjecture: "A test.", landmarks: { [MARKUP]: "b2" } },
    start: { says: "One each.", conjecture: "A test.", start: { white: "a1", black: "c3" } },
    step: { says: MARKUP, cites: ["EX.7#odd"], move: { step: "any" } },
    blocked: { says: "Who cannot move loses.", conjecture: "A test.", end: { "no-move": "lose" } },
    endless: { says: "A draw after 20 turns.", house: "A test.", end: { turns: 20 } },
  };
  const folder = folderOf({
    "evidence/1.yaml": {
      id: "EX.1",
      games: "Senet",
      date: "1400-1200 BCE",
      place: luxor,
      type: "artifact",
      confidence: 90,
      content: "A board of thirty squares.",
    },
    "evidence/2.yaml": {
      id: "EX.2",
      games: "Senet",
      date: "250 BC",
      place: { ...luxor, name: "Karnak" },
      doubts: "uncertain date",
      content: "Squares cut in a roof.",
    },
    "evidence/3.yaml": {
      id: "EX.3",
      games: "Shatar",
      date: "1974",
      place: "Mongolia",
      source: "Kabzińska 1991",
      content: "шатар, 장기는, 中國象棋史",
    },
    "evidence/4.yaml": {
      id: "EX.4",
      date: "1850/..",
      place: { name: "Goa, India", latitude: 15.3, longitude: 74.1 },
      content: "Les chevaux capturés … en avant; un jeu",
    },
    "evidence/5.yaml": { id: "EX.5", place: "Atlantis", content: "Squares without a date, in Łódź." },
    "evidence/6.yaml": {
      id: "EX.6",
      games: MARKUP,
      type: MARKUP,
      place: MARKUP,
      doubts: MARKUP,
      source: MARKUP,
      content: `Beware ${MARKUP} 😀 here`,
    },
    "evidence/7.yaml": {
      id: "EX.7",
      games: "odd",
      content: MARKUP,
      claims: { odd: { says: MARKUP, quote: MARKUP, untestable: MARKUP } },
    },
    "rulesets/odd/game.yaml": { id: "odd", name: MARKUP, players: { white: {}, black: {} }, pieces: { man: {} } },
    "rulesets/odd/one.yaml": { id: "odd/one", title: MARKUP, rules },
    "site.yaml": { title: MARKUP, description: MARKUP, author: MARKUP },
  });
  ludex(folder, ["site"]);
  return folder;
}
