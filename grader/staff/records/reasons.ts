// A checkpoint's grade in words: for the student, why it is what it is; for staff, what to look at.
import { isDeepStrictEqual } from "node:util";
import { count } from "../../engine/text.ts";
import { type Course, pointsFor } from "../course/course.ts";
import { isAfter, showTime } from "../course/time.ts";
import type { Choice } from "./attempts.ts";
import { NOTHING } from "./sightings.ts";
import { lastSeen, lastTrue } from "./timeline.ts";
import type { Attempt, CheckpointRecord } from "./types.ts";

const isOpen = ({ score, final, replaced }: Attempt): boolean => score !== null && final === null && !replaced;
const daysLate = (attempt: Pick<Attempt, "daysLate">): string => `${count(attempt.daysLate, "day")} late`;

/** The late attempts that scored more, before their penalty, than the one that counts. */
function passedOver(attempts: Attempt[]): Attempt[] {
  const counted = attempts.find(({ counted }) => counted);
  const better = attempts.filter(({ score, replaced }) => !replaced && (score ?? -1) > (counted?.score ?? -1));
  return better.filter((attempt) => attempt.daysLate > 0 || isOpen(attempt));
}

/** Attempts whose lateness is unknown, and that may yet raise the grade. */
const undecided = (attempts: Attempt[]): Attempt[] =>
  attempts
    .filter(isOpen)
    .filter(({ score, penalty }) => (score ?? 0) - penalty > (attempts.find(({ counted }) => counted)?.final ?? -1));

const isBroken = (attempts: Attempt[]): boolean => attempts.at(-1)?.score === null;

export function reasonFor({ attempts, needsCollecting }: Choice, due?: string, problem?: string): string {
  const index = attempts.findIndex(({ counted }) => counted);
  const which = attempts.length > 1 ? `Attempt ${index + 1} counts` : "This work counts";
  const sentences: (string | false | undefined)[] = [];
  if (index < 0 && problem === NOTHING) return "Nothing was handed in.";
  if (index < 0) sentences.push(problem ? `The submission could not be read: ${problem}.` : "There is no grade yet.");
  else if (attempts[index].daysLate > 0) {
    const { score, penalty } = attempts[index];
    const best = attempts.length > 1 ? ", since it earns the most after its penalty" : "";
    sentences.push(`${which}${best}. It was ${daysLate(attempts[index])}: ${penalty} off the checks' ${score}.`);
  } else if (attempts.length > 1) {
    const isLast = index === attempts.length - 1;
    const why = isLast ? "is the latest" : "is the last that was on time, and no later one earns more";
    sentences.push(`${which}, since it ${why}.`);
  } else sentences.push(due ? "This work was on time." : "This is the only attempt.");
  sentences.push(
    undecided(attempts).length > 0 && "The course staff have yet to settle how late the newest work was.",
    needsCollecting && "The course staff have yet to collect the last commit that was on time.",
    isBroken(attempts) && "The grader broke on the latest work. The fault is ours: please tell the course staff.",
    index >= 0 && problem && `The latest submission could not be read: ${problem}.`,
  );
  return sentences.filter(Boolean).join(" ");
}

/** The due date, a line for each attempt, and which one counts. */
export function attemptLines({ attempts, due, extendedFrom, reason }: CheckpointRecord, zone?: string): string[] {
  const lines = attempts.map((attempt, index) => {
    const { madeAt, evidence, collectedAt, commit, score, penalty, final, replaced, counted } = attempt;
    const when = madeAt ? `${showTime(madeAt, zone)} (${evidence})` : `collected ${showTime(collectedAt, zone)}`;
    const parts = [
      when,
      commit && `commit ${commit.slice(0, 12)}`,
      score === null ? "not checked" : count(score, "point"),
    ];
    // Changes that were made for another week earn no more here, and their lateness would only alarm.
    if (replaced) parts.push("replaced");
    else if (counted ? attempt.daysLate > 0 : passedOver(attempts).includes(attempt)) {
      parts.push(final === null ? "late by an unknown time" : `${daysLate(attempt)}, so ${penalty} off`);
    }
    return `Attempt ${index + 1}: ${parts.filter(Boolean).join(", ")}${counted ? " (counts)" : ""}`;
  });
  const extension = extendedFrom ? `, extended from ${showTime(extendedFrom, zone)}` : "";
  return [...(due ? [`Due ${showTime(due, zone)}${extension}`] : []), ...lines, reason];
}

/** Doubts about the time of work that is taken to be on time. */
function* doubts({ seen, due, history }: CheckpointRecord, counted: Attempt, zone?: string): Generator<string> {
  const own = seen.filter(({ work }) => work === counted.work);
  if (own.some(({ submitted, at, migrated }) => !migrated && due && isAfter(submitted ?? undefined, at)))
    yield "the server's time is later than the collection, so the collection's was used; is the time zone right?";
  if (
    counted.daysLate > 0 ||
    counted.score === 0 ||
    !isAfter(counted.collectedAt, due) ||
    own.some(({ submitted, byStaff }) => submitted || byStaff)
  )
    return;
  if (own.some(({ committed, at }) => isAfter(committed, at)))
    yield "counted as on time, since its commit is dated in the future";
  const [newest] = history?.status === "available" && history.head === counted.commit ? history.commits : [];
  const committed = own.find(({ committed }) => committed)?.committed ?? newest?.date;
  if (own.some(({ migrated }) => migrated) && isAfter(committed, due))
    yield "counted as on time by the earlier version, though its commit is late; a time under submitted would date it";
  const missed = seen.findLast(
    (other) => isAfter(lastTrue(other), due) && isAfter(counted.collectedAt, lastSeen(other)),
  );
  if (missed) yield `counted as on time, though the collection of ${showTime(lastTrue(missed), zone)} did not get it`;
}

export function* warningsFor(checkpoint: CheckpointRecord, choice: Choice, course: Course): Generator<string> {
  const { id, attempts, problem, seen, checked } = checkpoint;
  const counted = attempts.find(({ counted }) => counted);
  const outcome = counted ? "the earlier result stands" : "no grade yet";
  yield* seen.at(-1)?.notices ?? [];
  if (problem === NOTHING)
    yield checkpoint.final === null ? `${NOTHING}; to count it as 0, say so in a marks file` : NOTHING;
  else if (problem)
    yield counted
      ? `${outcome}, because the latest submission could not be read: ${problem}`
      : `could not be read: ${problem}`;
  if (isBroken(attempts))
    yield counted
      ? `${outcome}, because the grader broke on the latest submission`
      : "the grader broke; the report has the details";
  if (choice.needsCollecting)
    yield `${outcome}, because the last commit before this due date has not been read; run grade again`;
  const open = undecided(attempts).at(-1);
  if (open) {
    const [what, how] = open.evidence.includes("LATE")
      ? ["it is marked LATE", "give its time with --times or a roster's submitted column"]
      : [
          "the work came after the deadline",
          'give its time in a roster\'s submitted column, or accept it with "grade FOLDER --student ID"',
        ];
    yield `${outcome}, because ${what} and nothing says how late; ${how}`;
  }
  if (!counted) return;
  if (counted.daysLate > 0) yield `${daysLate(counted)}, costing ${counted.penalty} (${counted.evidence})`;
  const better = passedOver(attempts).findLast(({ final }) => final !== null);
  if (better) yield `newer work came late and earns no more (${better.score}, less ${better.penalty} for lateness)`;
  yield* doubts(checkpoint, counted, course.timeZone);
  const result = checked[counted.work];
  const timed = result?.checks.filter(({ byClock }) => byClock).map((check) => check.id) ?? [];
  if (timed.length > 0)
    yield `stopped by the clock and not by a count of steps, so another computer may differ: ${timed.join(", ")}`;
  if (!isDeepStrictEqual({ ...result?.points }, pointsFor(course, id)))
    yield 'graded with other points than the course file now gives; run "guesswork regrade"';
}
