import { spawn } from "node:child_process";
import { grade } from "../kit/core/runaways.ts";

test("a loaded machine gives the same verdicts and messages", async () => {
  const results = await grade();
  const hogs = [1, 2].map(() =>
    spawn(process.execPath, ["-e", "const end = Date.now() + 6e5; while (Date.now() < end);"]),
  );
  try {
    expect(await grade()).toEqual(results);
  } finally {
    hogs.forEach((hog) => hog.kill());
  }
});
