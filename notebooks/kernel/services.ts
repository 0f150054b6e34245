import type { Picture, ToPng } from "guesswork/charts";
import type { CodeError } from "guesswork/local";

interface Services {
  /** Adds an output to the cell that is running, in one or more forms by MIME type. */
  display(data: Record<string, string>): void;
  toPng: ToPng;
  check(filter: string): Promise<void>;
  secondsPerCell: number;
}

function wrongKernel(): never {
  throw new Error('This needs the kernel "TypeScript (Guesswork)". Open the notebook with: npm run lab');
}

/** What cells need from the kernel, which fills in the functions as it starts. */
export const kernel: Services = { display: wrongKernel, toPng: wrongKernel, check: wrongKernel, secondsPerCell: 15 };

/** Shows a line or two of markdown. */
export function say(markdown: string): void {
  kernel.display({ "text/markdown": markdown });
}

export function sayWaiting(who: string, { stub, message }: CodeError): void {
  say(`> **${who} waits for \`${stub}\`**, ${message.replace(`${stub}`, "which")}`);
}

/**
 * A PNG, since Jupyter blanks out SVG until it trusts a notebook. A browser shows the HTML form, which alone can have
 * alt text, and an export to PDF takes the bare one.
 */
export function showChart(picture: Picture): void {
  const png = kernel.toPng(picture).toString("base64");
  const alt = picture.text.replace(/[<>&"\n]/g, (char) => `&#${char.charCodeAt(0)};`);
  const html = `<img width="${picture.width}" alt="${alt}" src="data:image/png;base64,${png}">`;
  kernel.display({ "text/html": html, "image/png": png, "text/plain": picture.text });
}
