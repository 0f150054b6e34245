// The template's README, which speaks only of what the course sets.
import type { Command } from "commander";
import type { Assignment } from "../../../engine/project.ts";
import { inKit, readKitFile } from "../kit-files.ts";
import { isSet } from "./shipping.ts";

const SEARCHING = `How few questions does it take to find a secret? In this project you write search strategies in TypeScript, measure
them, and explain what you see.`;

export function readme(units: Assignment[], commands: readonly Command[], firstCheckpoint: string): Buffer {
  const own = units.filter(({ builtIn }) => !builtIn).map(({ name }) => name);
  const hasBuiltIn = units.some((unit) => unit.builtIn && isSet(unit));
  const handouts = own.filter((name) => inKit(`starter/${name}/README.md`));
  const links = [
    ...(hasBuiltIn ? ["[the handout](docs/student.md)"] : []),
    ...handouts.map((name) => `[${name}](starter/${name}/README.md)`),
  ];
  const parts: Record<string, string> = {
    reading: `Then read ${links.length > 0 ? new Intl.ListFormat("en-GB").format(links) : "the comments in the stubs"}.`,
    commands: commands.map((one) => `- \`npm run ${one.name()}\`: ${one.description()}`).join("\n"),
    checkpoint: firstCheckpoint,
    updates:
      new Set(units.map(({ phase }) => phase)).size > 1
        ? "The project arrives in two parts, and some commands work only once you have the second. The staff will announce it."
        : "The staff may announce an update.",
  };
  const top = hasBuiltIn
    ? `# Guesswork\n\n${SEARCHING}`
    : `# ${own.join(", ")}\n\nYou complete the TypeScript in \`starter/\`, and the checks tell you how far you have come.`;
  const rest = readKitFile("grader/staff/publish/release/template/start.md").toString();
  return Buffer.from(`${top}\n\n${rest.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name])}`);
}
