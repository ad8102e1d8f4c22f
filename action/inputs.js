import { resolve } from "node:path";

const SINGLE = ["scheme", "map", "from", "max-steps"];
const LISTS = ["seeds", "commitments", "set", "column"];
const SWITCHES = ["strict", "own-anchors"];

const FOR_RUN = ["scheme", "set", "max-steps", "payouts", "no-payouts"];
const nameOf = (flag) => /^--([^=]+)/.exec(flag)[1];

const textOf = (value) => String(value ?? "");
const linesOf = (value) =>
  textOf(value)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "");

function isOn(name, value) {
  if (!/^(true|false|)$/i.test(value)) throw new Error(`the input ${name} must be true or false, not ${value}`);
  return value.toLowerCase() === "true";
}

/** The action's inputs as parts of a `batch` or `vectors` call. A value is joined to its flag, so that it can never be one itself. */
export function readInputs(inputs) {
  const known = ["files", "run", "junit", "payouts", ...SINGLE, ...LISTS, ...SWITCHES];
  // GitHub only warns of these, and a misspelt `commitments` would drop a check.
  const unknown = Object.keys(inputs).find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`there is no input ${unknown}; the action takes ${known.join(", ")}`);
  const given = (name) => textOf(inputs[name]).trim();
  const files = linesOf(inputs.files);
  if (files.length === 0 && !given("run"))
    throw new Error("the input files is empty; name a log or a folder, or give run");

  const flags = [
    ...SINGLE.filter(given).map((name) => `--${name}=${given(name)}`),
    ...LISTS.flatMap((name) => linesOf(inputs[name]).map((value) => `--${name}=${value}`)),
    ...SWITCHES.filter((name) => isOn(name, given(name))).map((name) => `--${name}`),
    ...(given("payouts") ? [isOn("payouts", given("payouts")) ? "--payouts" : "--no-payouts"] : []),
  ];
  const junit = resolve(given("junit") || "dealproof-junit.xml");
  if (!given("run")) return { command: "batch", flags, operands: files, junit };

  // An input that `vectors` does not take would be a check that silently did not run.
  const stray = files.length > 0 ? "files" : flags.map(nameOf).find((name) => !FOR_RUN.includes(name));
  if (stray) throw new Error(`the input ${stray} does not go with run; check logs in a step of their own`);
  if (!given("scheme")) throw new Error("the input run needs the input scheme");
  const others = flags.filter((flag) => nameOf(flag) !== "scheme");
  return { command: "vectors", flags: [...others, `--run=${given("run")}`], operands: [given("scheme")], junit };
}
