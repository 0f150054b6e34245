import type { Strategy } from "../../../../starter/provided/guessing/index.ts";
import {
  BELOW_HEADING,
  COLORS,
  INK,
  label,
  MARGIN,
  type Picture,
  picture,
  RULE,
  shape,
  SOFT_INK,
  WIDTH,
} from "guesswork/charts";
import { CodeError } from "guesswork/local";
import { count } from "guesswork";
import { range } from "../costs.ts";
import { type Game, playGame } from "../game.ts";
import { questionText } from "../judge/transcript.ts";

const MOST_SECRETS = 16;
const DEEPEST = 32;
const LEFT = MARGIN + 76;
const TOP = BELOW_HEADING + 44;
const CENTERED = { "text-anchor": "middle" };

/** The games that have had the same answers so far. It is a leaf when they ask no more. */
interface Fork {
  games: Game[];
  depth: number;
  children: Fork[];
}

function forkOf(games: Game[], depth: number): Fork {
  const asked = new Set(games.map(({ questions }) => questions[depth] && questionText(questions[depth])));
  if (asked.size > 1)
    throw new CodeError(`${games[0].strategy} has no tree: after the same answers, it asks different things.`);
  const sides = [false, true].map((yes) => games.filter(({ questions }) => questions[depth]?.yes === yes));
  // The side with the lower secrets goes on the left, so the leaves read in order where they can.
  const children = sides.filter((side) => side.length > 0).sort(([a], [b]) => a.secret! - b.secret!);
  return { games, depth, children: children.map((side) => forkOf(side, depth + 1)) };
}

const leavesOf = (fork: Fork): Fork[] => (fork.children.length > 0 ? fork.children.flatMap(leavesOf) : [fork]);

/** Every game of a strategy on [min, max) at once: questions branch, and the leaves are what it returns. */
export function treePicture(strategy: Strategy, min: number, max: number): Picture {
  if (!(max - min >= 1 && max - min <= MOST_SECRETS))
    throw new CodeError(`A tree can show 1 to ${MOST_SECRETS} numbers.`);
  const games = range(min, max).map((secret) => {
    const game = playGame(strategy, { min, max, secret, used: [] }, { seed: secret });
    if (game.error) throw game.error;
    return game;
  });
  const costs = games.map(({ questions }) => questions.length);
  const deepest = Math.max(...costs);
  const root = forkOf(games, 0);
  if (deepest > DEEPEST) throw new CodeError(`${games[0].strategy} asks up to ${deepest} questions, too many to draw.`);
  const leaves = leavesOf(root);
  const level = deepest > 5 ? 58 : 76;
  const yOf = (depth: number): number => TOP + depth * level;
  const xOf = (fork: Fork): number =>
    fork.children.length > 0
      ? (xOf(fork.children[0]) + xOf(fork.children.at(-1)!)) / 2
      : LEFT + ((leaves.indexOf(fork) + 0.5) * (WIDTH - MARGIN - LEFT)) / leaves.length;

  function draw(fork: Fork): string[] {
    const [x, y, [game]] = [xOf(fork), yOf(fork.depth), fork.games];
    if (fork.children.length === 0) {
      const sure = game.found;
      const left = `still possible: ${game.left}`;
      return [
        shape("circle", { cx: x, cy: y, r: 17, fill: sure ? COLORS.blue : COLORS.vermilion }),
        label(x, y, String(game.value).slice(0, 4), { ...CENTERED, fill: "white", "font-weight": 600 }),
        label(x, y + 30, sure ? "" : left, { ...CENTERED, "font-size": 13 }),
      ];
    }
    const { kind, n } = game.questions[fork.depth];
    const text = `${kind === "equal" ? "=" : ">"} ${n}?`;
    const width = 12 + 9 * text.length;
    const edges = fork.children.flatMap((child) => {
      const [x2, y2] = [xOf(child), yOf(child.depth)];
      const side = x2 < x ? -1 : 1;
      const answer = child.games[0].questions[fork.depth].yes ? "yes" : "no";
      const style = { "font-size": 13, fill: SOFT_INK, "text-anchor": side < 0 ? "end" : "start" };
      return [
        shape("line", { x1: x, y1: y, x2, y2, stroke: COLORS.grey, "stroke-width": 1.5 }),
        label((x + x2) / 2 + side * 9, (y + y2) / 2 - (Math.abs(x2 - x) > 2 * level ? 10 : 5), answer, style),
      ];
    });
    return [
      ...edges,
      ...fork.children.flatMap(draw),
      shape("rect", { x: x - width / 2, y: y - 14, width, height: 28, rx: 7, fill: "white", stroke: INK }),
      label(x, y, text, CENTERED),
    ];
  }

  const levels = range(0, deepest + 1).flatMap((depth) => [
    shape("line", { x1: MARGIN + 28, x2: WIDTH - MARGIN, y1: yOf(depth), y2: yOf(depth), stroke: RULE }),
    label(MARGIN, yOf(depth), `${depth}`, { fill: SOFT_INK }),
  ]);
  const heading = {
    title: `The decision tree of ${games[0].strategy} on [${min}, ${max})`,
    subtitle: `A box is a question, and a circle is what it returns. The longest game takes ${count(deepest, "question")}.`,
  };
  const shapes = [
    label(MARGIN, TOP - 26, "Questions asked", { "font-size": 13, fill: SOFT_INK }),
    ...levels,
    ...draw(root),
  ];
  return picture(heading, yOf(deepest) + 52, shapes, [`${leaves.length} leaves. Costs by secret: ${costs.join(", ")}`]);
}
