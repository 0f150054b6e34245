import * as fc from "fast-check";
import { halvingsFor, Possible } from "../../../grader/units/guessing/judge/possible.ts";
import { numbers } from "../../../grader/units/guessing/judge/ranges.ts";
import { KINDS, referee } from "../../../grader/units/guessing/judge/referee.ts";
import { Scorer } from "../../../grader/units/guessing/judge/scorer.ts";
import { binary } from "../../../solutions/guessing/binary.ts";
import { Dealer, keeperOf, type SecretKeeper, type Strategy } from "../../../starter/provided/guessing/index.ts";

fc.configureGlobal({ seed: 9, numRuns: 300 });
const TOP = Number.MAX_SAFE_INTEGER;
const starts = fc.oneof(fc.nat(50), fc.constant(TOP - 40));
const sizes = fc.integer({ min: 1, max: 30 });

describe("a dealer", () => {
  test("deals every secret once in each deck, and says exactly the earlier ones are used up", async () => {
    await fc.assert(
      fc.property(starts, sizes, fc.integer(), (min, size, seed) => {
        const dealer = new Dealer(min, min + size, seed);
        const all = numbers(min, min + size);
        for (let deck = 0; deck < 2; deck++) {
          // Dealt ahead: a later deal must not change what an earlier keeper says.
          const keepers = all.map(() => dealer.deal());
          const secrets = keepers.map((keeper) => binary(keeper, min, min + size));
          expect([...secrets].sort((a, b) => a - b)).toEqual(all);
          const used = keepers.map((keeper) => all.filter((n) => !keeper.isStillPossible(n)));
          expect(used).toEqual(secrets.map((_, turn) => all.filter((n) => secrets.slice(0, turn).includes(n))));
        }
      }),
      { numRuns: 60 },
    );
  });

  test("repeats with a seed, on a range too wide to list, and reaches odd numbers there", () => {
    const secrets = (seed: number) => {
      const dealer = new Dealer(0, TOP, seed);
      return numbers(0, 50).map(() => binary(dealer.deal(), 0, TOP));
    };
    expect(secrets(1)).toEqual(secrets(1));
    expect(secrets(1)).not.toEqual(secrets(2));
    expect(new Set(secrets(1).map((n) => n % 2)).size).toBe(2);
  });

  test("deals each order about equally often", () => {
    const dealer = new Dealer(0, 3, 5);
    const counts: Record<string, number> = {};
    for (let deck = 0; deck < 6000; deck++) {
      const order = [0, 1, 2].map(() => binary(dealer.deal(), 0, 3)).join("");
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 120)).toEqual(Array(6).fill(true));
  });

  test.each([
    [3, 3],
    [-1, 4],
    [0.5, 4],
    [0, 2 ** 53],
  ])("refuses [%d, %d)", (min, max) => {
    expect(() => new Dealer(min, max)).toThrow(RangeError);
  });
});

test("a keeper refuses a question that is not a number", () => {
  expect(() => keeperOf(1).askIfEqual("1" as never)).toThrow("askIfEqual needs a number");
});

describe("the transcript judge", () => {
  const questions = fc.array(fc.record({ equal: fc.boolean(), offset: fc.integer({ min: -4, max: 66 }) }), {
    maxLength: 20,
  });
  const ask = (keeper: SecretKeeper, equal: boolean, n: number) =>
    equal ? keeper.askIfEqual(n) : keeper.askIfGreater(n);

  function refereed(strategy: Strategy, min: number, max: number, secret: number) {
    const scorer = new Scorer([{ min, max, secrets: [secret] }]);
    const reports: unknown[] = [];
    const tools = { load: () => strategy, report: (value: unknown) => reports.push(value), signal: scorer.onSignal };
    const player = { name: "binary", file: "", loadLinear: false, standIns: false };
    referee(tools as never, { ...player, matches: [[min, max, 1, 99, [], false]], kinds: KINDS });
    return scorer.games("binary", { reports, printed: [], loaded: [], isAboutInput: true })[0];
  }

  test("keeps exactly the secrets that fit every answer, halves included", async () => {
    await fc.assert(
      fc.property(
        starts,
        sizes,
        fc.uniqueArray(fc.nat(29)),
        questions,
        fc.array(fc.boolean()),
        (min, size, gone, list, answers) => {
          const used = gone.map((offset) => min + offset);
          let possible = Possible.of(min, min + size, used);
          let model = numbers(min, min + size).filter((n) => !used.includes(n));
          list.forEach(({ equal, offset }, i) => {
            const [n, yes] = [min + offset / 2, answers[i] ?? false];
            possible = possible.after({ kind: equal ? "equal" : "greater", n, yes });
            model = model.filter((secret) => ask(keeperOf(secret), equal, n) === yes);
          });
          expect(possible.size).toBe(model.length);
          expect(possible.stretches().flatMap(([first, last]) => numbers(first, last + 1))).toEqual(model);
        },
      ),
    );
  });

  test("the referee, adversary or not, answers as a real keeper of the game's secret would", async () => {
    await fc.assert(
      fc.property(starts, sizes, fc.integer({ min: -2, max: 29 }), questions, (min, size, pick, list) => {
        const asks: Strategy = (keeper) => (
          list.forEach(({ equal, offset }) => ask(keeper, equal, min + offset / 2)),
          -1
        );
        const game = refereed(asks, min, min + size, pick < 0 ? pick : min + (pick % size));
        expect(game.left.has(game.secret!)).toBe(true);
        const real = list.map(({ equal, offset }) => ask(keeperOf(game.secret!), equal, min + offset / 2));
        expect(game.questions.map(({ yes }) => yes)).toEqual(real);
      }),
    );
  });

  test("the adversary finds binary's longest game on any range", async () => {
    await fc.assert(
      fc.property(fc.maxSafeNat(), fc.maxSafeNat(), fc.constantFrom(-1, -2), (a, b, adversary) => {
        fc.pre(a !== b);
        const game = refereed(binary, Math.min(a, b), Math.max(a, b), adversary);
        expect([game.found, game.questions.length]).toEqual([true, halvingsFor(Math.abs(a - b))]);
      }),
    );
    expect([1, 2, 3, 16, 17, 2 ** 52, 2 ** 52 + 1].map(halvingsFor)).toEqual([0, 1, 2, 4, 5, 52, 53]);
  });
});
