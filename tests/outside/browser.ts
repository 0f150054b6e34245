import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The system's own. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: execSync("command -v chromium || command -v google-chrome", { encoding: "utf8" }).trim(),
  });

/** Someone at one page. Any error, complaint from the policy, or request for anything from elsewhere fails `close`. */
export function reader() {
  let page;
  const problems = [];
  /** The page redraws an event or two after its address changes. */
  const settled = () =>
    page.evaluate("(async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame); })()");
  return {
    problems,
    settled,
    async open(browser, url) {
      page = await browser.newPage();
      const home = new URL(".", url).href;
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => /ERR_CONNECTION|ERR_EMPTY/.test(message.text()) || problems.push(message.text()));
      page.on(
        "request",
        (request) =>
          request.url().startsWith(home) || request.url().startsWith("data:") || problems.push(request.url()),
      );
      await page.goto(url);
      return page;
    },
    async close() {
      await page?.close();
      page = undefined;
      expect(problems.splice(0)).toEqual([]);
    },
    texts: async (selector) => (await settled(), page.locator(selector).allTextContents()),
    follow: async (name, within = "body") => (
      await page.locator(within).getByRole("link", { name }).first().click(),
      settled()
    ),
    press: async (key) => (await page.keyboard.press(key), settled()),
    focused: () => page.evaluate("document.activeElement.textContent"),
  };
}
