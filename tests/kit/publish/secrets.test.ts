import { listKit, readKitFile } from "../../../grader/staff/publish/kit-files.ts";
import { secretFinder } from "../../../grader/staff/publish/release/secrets.ts";
import { SEED } from "./support.ts";

const find = secretFinder(SEED);
const secretIn = (content: string | Buffer, name = "notes.txt") => find({ name, bytes: Buffer.from(content) });
const text = (file: string) => readKitFile(file).toString();

test("a copy of any secret file is found under another name", () => {
  const files = ["solutions", "tests/hidden", "tests/programs"]
    .flatMap(listKit)
    // A line or two, such as an empty list, gives nothing away.
    .filter((file) => readKitFile(file).length > 200);
  expect(files.filter((file) => !secretIn(readKitFile(file)))).toEqual([]);
});

describe.each(["linear", "binary", "jump", "lucky", "clever", "optimal"])("the solution of %s is found", (name) => {
  const file = `solutions/guessing/${name}.ts`;
  const code = text(file)
    .slice(text(file).indexOf(`export function ${name}`))
    .replace(/\/\/.*/g, "");
  test.each([
    ["with CRLF and tabs", text(file).replaceAll("\n", "\r\n").replaceAll("  ", "\t")],
    ["without its comments", code],
    ["commented out under its stub", text(`starter/guessing/${name}.ts`) + code.replace(/^/gm, "// ")],
    ["in a notebook's cell", JSON.stringify({ cells: [{ source: code.split(/(?<=\n)/), outputs: [] }] })],
  ])("%s", (_, content) => expect(secretIn(content)).toMatch(/^holds a solution/));
});

test("the seed, a notebook's outputs and the secret folders are found", () => {
  expect(secretIn(`seed: ${SEED}\n`)).toBe("holds the course's seed");
  expect(secretIn('{"cells": [{"outputs": [\n {"text": "5.73"}]}]}', "a.ipynb")).toBe("is a notebook with outputs");
  expect(secretIn("last year's", "tests/hidden/old.test.ts")).toBe("is the place for a hidden check");
});

test("no stub and no public check is taken for a secret", () => {
  const files = ["starter", "tests/public"].flatMap(listKit).filter((file) => file !== "starter/plot.png");
  expect(files.flatMap((file) => secretIn(readKitFile(file), file) ?? [])).toEqual([]);
});
