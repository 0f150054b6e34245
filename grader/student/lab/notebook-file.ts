import { readFileSync } from "node:fs";
import path from "node:path";
import { textOf } from "../../engine/files.ts";
import { UsageError } from "../../engine/usage-error.ts";

/** The format allows a string, or a list of its lines. */
type Text = string | string[];

export interface Output {
  output_type: string;
  name?: string;
  text?: Text;
  data?: Record<string, Text>;
  metadata?: object;
}

export interface Cell {
  cell_type: string;
  source: Text;
  outputs?: Output[];
  execution_count?: number | null;
}

export interface Notebook {
  cells: Cell[];
}

export const joined = (text: Text = ""): string => [text].flat().join("");

// Jupyter saves a list of lines, and doing the same keeps diffs small.
const linesOf = (text: Text): string[] => joined(text).split(/(?<=\n)/);

type Content = Omit<Output, "output_type"> & { transient?: { display_id?: string } };

/** Adds a kernel's message to a cell's outputs, as Jupyter would save it. `byId` has those that can be updated. */
export function addOutput(outputs: Output[], type: string, content: Content, byId: Map<string, Output>): void {
  const { name, text = "", metadata, transient } = content;
  const forms = Object.entries(content.data ?? {});
  const data = Object.fromEntries(forms.map(([mime, form]) => [mime, mime.startsWith("text/") ? linesOf(form) : form]));
  const last = outputs.at(-1);
  if (type === "display_data") {
    outputs.push({ data, metadata, output_type: type });
    if (transient?.display_id) byId.set(transient.display_id, outputs.at(-1)!);
  } else if (type === "update_display_data") Object.assign(byId.get(transient!.display_id!) ?? {}, { data, metadata });
  else if (type === "stream" && last && last.name === name) last.text = linesOf(joined(last.text) + joined(text));
  else if (type === "stream") outputs.push({ name, output_type: type, text: linesOf(text) });
}

/** All that some outputs say in words. */
export function wordsOf(outputs: Output[] = []): string {
  return outputs.map(({ text, data }) => joined(text ?? data?.["text/markdown"] ?? data?.["text/plain"])).join("\n");
}

export function readNotebook(file: string): Notebook {
  try {
    const notebook = JSON.parse(textOf(readFileSync(file))) as Notebook;
    if (notebook.cells.every((cell) => typeof cell.cell_type === "string")) return notebook;
  } catch {
    // Reported below, like any other file that is not a notebook.
  }
  throw new UsageError(
    `${path.basename(file)} cannot be read as a notebook. Did a merge leave conflict markers in it?`,
  );
}

export const notebookText = (notebook: Notebook): string => `${JSON.stringify(notebook, null, 1)}\n`;
