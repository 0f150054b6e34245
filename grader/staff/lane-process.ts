// A lane's process: it grades each submission that it is sent, and sends back the result.
import { on } from "node:events";
import { Grader } from "../engine/grader.ts";
import type { Selection } from "../engine/marking/check.ts";
import { loadSuite } from "../jest/suite.ts";
import { project } from "../project.ts";
import type { Handover } from "./lane.ts";

const messages = on(process, "message");
const receive = async <T>(): Promise<T> => (await messages.next()).value?.[0];

process.on("disconnect", () => process.exit());
const grader = new Grader(await loadSuite(project, await receive<Selection>()));
for (;;) process.send?.(await grader.grade((await receive<Handover>()).files));
