import { execFile } from "node:child_process";
import { timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { z } from "zod";
import { UsageError } from "../../engine/usage-error.ts";
import { KIT } from "../../here.ts";
import { drawPage } from "../report/index.ts";
import { digest } from "../report/store.ts";
import { PICTURES } from "../report/works.ts";
import type { Desk } from "./desk.ts";

const LONGEST_COMMENT = 10_000;

const change = z.object({
  id: z.string(),
  key: z.string(),
  score: z.number().min(0, "a mark cannot be below 0").multipleOf(0.001, "a mark has three decimals at most").nullish(),
  comment: z.string().max(LONGEST_COMMENT, `a comment may have ${LONGEST_COMMENT} characters at most`).optional(),
  overrules: z.boolean().optional(),
});

/** In a process of its own, which can take its time while marks are saved. */
function replayed({ grades: { outDir, course } }: Desk, id: string, check: string): Promise<string> {
  const args = ["replay", "--out", outDir, ...(course.file ? ["--course", course.file] : []), "--", id, check];
  const options = { env: { ...process.env, FORCE_COLOR: "0" }, maxBuffer: 2 ** 25 };
  return new Promise((resolve) => {
    execFile(process.execPath, [path.join(KIT, "grader", "bin.js"), ...args], options, (_, out, error) =>
      resolve(out + error),
    );
  });
}

/** Every address starts with the token. A cookie would go to every other server on this computer too. */
export function routes(desk: Desk, token: string): Hono {
  const app = new Hono();
  app.use(secureHeaders({ xFrameOptions: "DENY" }), async (context, next) => {
    const { hostname, origin, pathname } = new URL(context.req.url);
    const isOurs =
      // Another name for this address would be another site's, pointed here through DNS.
      ["127.0.0.1", "localhost"].includes(hostname) &&
      (context.req.header("origin") ?? origin) === origin &&
      ["same-origin", "none"].includes(context.req.header("sec-fetch-site") ?? "none") &&
      timingSafeEqual(Buffer.from(digest(pathname.split("/")[1])), Buffer.from(digest(token)));
    if (!isOurs) return context.text('Paste the address that "guesswork desk" printed into the address bar.', 403);
    context.header("cache-control", "no-store");
    await next();
  });
  app.onError((error, context) => {
    if (error instanceof z.ZodError) return context.json({ problem: error.issues[0].message }, 400);
    if (!(error instanceof UsageError || error instanceof SyntaxError || "syscall" in error)) console.error(error);
    return context.json({ problem: error.message }, error instanceof SyntaxError ? 400 : 500);
  });

  app.get("/:token", (context) => context.redirect(`/${token}/`));
  app.get("/:token/", async (context) => {
    // A broken marks file is reported on the page.
    await desk.news(Infinity).catch(() => undefined);
    const pieces: string[] = [];
    drawPage(desk.grades, (html) => pieces.push(html), true);
    return context.html(pieces.join(""));
  });
  app.get("/:token/marks", async (context) =>
    context.json({ news: await desk.news(Number(context.req.query("since") ?? 0)) }),
  );
  app.post("/:token/marks", bodyLimit({ maxSize: 2 ** 25 }), async (context) => {
    const { changes, since } = z
      .object({ changes: z.array(change), since: z.number() })
      .parse(await context.req.json());
    return context.json(await desk.save(changes, since));
  });
  app.post("/:token/replay", async (context) => {
    const { id, check } = z.object({ id: z.string(), check: z.string() }).parse(await context.req.json());
    return context.text(await replayed(desk, id, check));
  });
  app.get(`/:token/${PICTURES}/:name{[0-9a-f]+\\.png}`, async (context) => {
    const bytes = await readFile(path.join(desk.grades.outDir, PICTURES, context.req.param("name")));
    return context.body(bytes, 200, { "content-type": "image/png" });
  });
  app.get("/:token/feedback/:name", async (context) => {
    await desk.follow();
    const { outDir, results } = desk.grades;
    const record = results.submissions.find(({ feedback }) => feedback === `feedback/${context.req.param("name")}`);
    return record ? context.text(await readFile(path.join(outDir, record.feedback), "utf8")) : context.notFound();
  });
  return app;
}
