// Every exercise of every notebook, worked as a student would: the notebook is run, and then a cell is changed or added.
import path from "node:path";
import { Kernel } from "../../grader/student/lab/kernel.ts";
import { joined, readNotebook, wordsOf } from "../../grader/student/lab/notebook-file.ts";
import { NOTEBOOKS } from "../../grader/student/lab/places.ts";

function inNotebook(name: string) {
  const { cells } = readNotebook(path.join(NOTEBOOKS, `${name}.ipynb`));
  const code = cells.filter((cell) => cell.cell_type === "code");
  let kernel: Kernel;
  async function run(source: string) {
    const { ok, outputs } = await kernel.execute(source);
    if (!ok) throw new Error(wordsOf(outputs));
    return wordsOf(outputs).trim();
  }
  beforeAll(async () => {
    kernel = await Kernel.start({ cwd: NOTEBOOKS, env: { GUESSWORK_SOLUTIONS: "1" } });
    for (const { source } of code) await run(joined(source));
  });
  afterAll(() => kernel[Symbol.dispose]());
  /** Runs the cell that holds `before`, with that text changed. */
  const change = (before: string, after: string) =>
    run(
      code
        .map(({ source }) => joined(source))
        .find((text) => text.includes(before))!
        .replace(before, after),
    );
  return { run, change, prose: cells.map(({ source }) => joined(source)).join("\n") };
}

describe("1. Playing", () => {
  const { run, change } = inNotebook("1-playing");

  test("try it: with the secret 1, only the first question of byHand tells it anything", async () => {
    expect(await change("byHand, 0, 8, 5", "byHand, 0, 8, 1")).toContain("returned 5, but the secret was 1");
    const left = `import { stepsOf } from "./guessing.ts"; stepsOf(byHand, 0, 8, 1).map((step) => step.after).join()`;
    expect(await run(left)).toBe("3,3,3,3");
  });

  test("1: one more question mends the tree", async () => {
    expect(await change("return 3;", "return keeper.askIfGreater(2) ? 3 : 2;")).toContain(
      "4 leaves. Costs by secret: 2, 2, 2, 2",
    );
  });

  test("2: no two questions of any kind tell five numbers apart", async () => {
    // A question is the set of numbers that say yes to it, and the second may depend on the first's answer.
    const most = `let most = 0;
      for (const first of range(0, 32)) for (const ifYes of range(0, 32)) for (const ifNo of range(0, 32)) {
        const leaves = range(0, 5).map((n) => ((first >> n) & 1 ? 2 + ((ifYes >> n) & 1) : (ifNo >> n) & 1));
        most = Math.max(most, new Set(leaves).size);
      }
      most`;
    expect(await run(most)).toBe("4");
  });

  test("3: only a first question about equality can win at once", async () => {
    expect(await change("=== 1", "=== 1")).toContain(
      "| linear | 0 |\n| binary | none |\n| jump | none |\n| lucky | 49 |",
    );
  });
});

describe("2. Measuring", () => {
  const { run, change } = inNotebook("2-measuring");

  test("1: bad finds 2 secrets in 100", async () => {
    const found = `import { keeperOf } from "../starter/provided/guessing/index.ts";
      range(0, 100).filter((secret) => bad(keeperOf(secret), 0, 100) === secret).join()`;
    expect(await run(found)).toBe("0,99");
  });

  test("2: a vote can go round in a circle", async () => {
    expect(await change("mean: 14, worst: 50", "mean: 11, worst: 30")).toMatch(/true,.*true,.*true/);
  });

  test("3: linear wins on the best case alone, however small the range", async () => {
    const table = await change("measure(strategy, 0, 100, 1000)", "measure(strategy, 0, 4, 1000)");
    expect(table).toContain("| linear | 1 | 2.50 | 4 | 1.12 |\n| binary | 2 | 2.00 | 2 | 0.00 |");
    const wins = `range(1, 9).filter((n) => {
        const [ours, theirs] = [measure(linear, 0, n, n), measure(binary, 0, n, n)];
        return ours.mean < theirs.mean || ours.worst < theirs.worst;
      })`;
    expect(await run(wins)).toBe("[]");
  });
});

describe("3. Growth", () => {
  const { run, change } = inNotebook("3-growth");

  test("1: rounding before adding is right in every row", async () => {
    const table = await change("/ 2),\n};", `/ 2),\n  fourth: (lo, hi) => lo + Math.floor((hi - lo) / 2),\n};`);
    expect(table.match(/\| right \|$/gm)).toHaveLength(5);
  });

  test("2: the whole domain takes 53 questions", async () => {
    expect((await change("[0, max - 2]", "[0, max - 1]")).match(/\| 5\d \|$/gm)).toEqual(["| 53 |", "| 52 |"]);
  });

  test("3: three gears take 27 questions, and with gears that halve it is binary", async () => {
    const gears = `import type { Strategy } from "../starter/provided/guessing/index.ts";
      const geared = (strides: number[]): Strategy => (keeper, lo, hi) => {
        for (const stride of strides) {
          while (lo + stride < hi && keeper.askIfGreater(lo + stride - 1)) lo += stride;
          hi = Math.min(hi, lo + stride);
        }
        return lo;
      };
      [[100, 10, 1], range(0, 10).map((at) => 512 >> at)].map((strides) => worstCase(geared(strides), 0, 1000)).join()`;
    expect(await run(gears)).toBe("27,10");
  });
});

describe("4. Information", () => {
  const { run, change } = inNotebook("4-information");

  test("1: a prime is worth 0.81 bits, and a 7 is worth 0.70", async () => {
    const square = "Number.isInteger(Math.sqrt(n))";
    expect(await change(square, "n > 1 && range(2, n).every((by) => n % by > 0)")).toBe("0.81");
    expect(await change(square, "String(n).includes('7')")).toBe("0.70");
  });

  test("2: with 0 to 7 used up, the first question of clever is worth nothing", async () => {
    const game = await change("[0, 1, 3, 4, 5, 7, 8, 10, 11, 12, 14, 15]", "range(0, 8)");
    expect(game).toMatch(/Q1 greater than 7\? yes.*already known/);
    expect(await run("worth(8, 8)")).toBe("0");
  });

  test("3: three answers could be worth 1.58 bits, but these are worth 1.07", async () => {
    const bits = `const bits = (...sizes: number[]) => sizes.reduce((sum, n) => sum + (n / 100) * Math.log2(100 / n), 0);
      [bits(33, 33, 34), Math.max(...range(1, 99).map((n) => bits(n, 1, 99 - n)))].map((n) => n.toFixed(2)).join()`;
    expect(await run(bits)).toBe("1.58,1.07");
  });
});

describe("5. Bulls and Cows", () => {
  const { run, prose } = inNotebook("5-bulls-and-cows");
  const figures = (chooser: string) => `const { values } = play("", findSecret, ${chooser});
    [(values.reduce((a, b) => a + b) / values.length).toFixed(3), Math.max(...values)].join()`;

  test("1: the best of the seven is worth 1.84 bits, and 1253, which cannot win, 2.24", async () => {
    const [, seven] = /Put `(\[.*?\])` in place/.exec(prose)!;
    const bits = `const seven = ${seven};
      [mostInformative(seven, seven), 1253].map((guess) => entropy(seven, guess).toFixed(2)).join()`;
    expect([await run(bits), seven.includes("1253")]).toEqual(["1.84,2.24", false]);
  });

  test("2: guessing only what could win costs 0.06 in the mean, and one more at worst", async () => {
    expect(await run(figures("(candidates) => mostInformative(candidates, candidates)"))).toBe("5.228,8");
  });

  test("3: playing the best three out lowers the mean from 5.165 to 5.160", async () => {
    expect([await run(figures("amongAll(mostInformative)")), prose]).toEqual([
      "5.165,7",
      expect.stringContaining("is 5.165."),
    ]);
    await run(`const greedy = amongAll(mostInformative), known = new Map<string, number>();
      const total = (left: readonly number[], guess: number): number =>
        partition(left, guess)
          .filter((group) => group[0] !== guess)
          .reduce((sum, group) => sum + known.getOrInsertComputed(group.join(), () => total(group, greedy(group))), left.length);
      const ahead = amongAll((left, guesses) =>
        guesses
          .map((guess) => [guess, entropy(left, guess) + (left.includes(guess) ? 1e-9 : 0)])
          .sort((a, b) => b[1] - a[1])
          .slice(0, 3)
          .map(([guess]) => [guess, total(left, guess)])
          .sort((a, b) => a[1] - b[1])[0][0]);`);
    expect(await run(figures("ahead"))).toBe("5.160,7");
  });
});

describe("6. Target 9", () => {
  const { run, change } = inNotebook("6-target-nine");
  /** What `measure` gives on many boards that can be solved, and on this one. */
  const compare = (measure: string, digits: string) =>
    run(`const measure = (board: number[]) => ${measure};
      const solvable = Array.from({ length: 1000 }, () => measure(scramble(30, chance)));
      [...new Set(solvable), measure(boardOf("${digits}"))].join()`);

  test("1: the sum of a solvable board leaves 1 when divided by 5", async () => {
    expect(await compare("sum(board) % 5", "999 999 998")).toBe("1,0");
  });

  test("2: that lets 898 989 898 through, but a solvable board's rows are all odd or all even", async () => {
    expect(await compare("sum(board) % 5", "898 989 898")).toBe("1,1");
    expect(await compare("new Set([0, 3, 6].map((at) => sum(board.slice(at, at + 3)) % 2)).size", "898 989 898")).toBe(
      "1,2",
    );
  });

  test("3: the sum of the squares of what each cell lacks solves 99% at every difficulty", async () => {
    await run(`const lack = (board: number[]) => sum(board.map((digit) => (9 - digit) ** 2));
      const better = (board: number[]) =>
        CELLS.reduce((best, cell) => (lack(after(board, [cell])) < lack(after(board, [best])) ? cell : best));`);
    expect(await change("greedyHint(board)!", "better(board)")).toContain(
      "100, 100, 100, 99.5, 99.4, 99.4, 99, 99.4, 99.9",
    );
  });
});
