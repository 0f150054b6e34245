import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { FONT, type Picture } from "./picture.ts";

export type ToPng = (picture: Picture) => Buffer;

const read = (file: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(file));

let loading: Promise<ToPng> | undefined;

async function load(): Promise<ToPng> {
  await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
  // With a font of our own, a picture is the same on every machine.
  const fontBuffers = ["400Regular", "600SemiBold"].map((face) =>
    read(`@expo-google-fonts/inter/${face}/Inter_${face}.ttf`),
  );
  return ({ svg }) => {
    // Twice the size, to stay sharp on a slide or a dense screen.
    const page = new Resvg(svg, { font: { fontBuffers, defaultFontFamily: FONT }, fitTo: { mode: "zoom", value: 2 } });
    const image = page.render();
    const png = Buffer.from(image.asPng());
    image.free();
    page.free();
    return png;
  };
}

/** Gives the function that makes a PNG. Only getting it takes a wait, so a notebook cell needs no `await`. */
export function loadPngMaker(): Promise<ToPng> {
  return (loading ??= load());
}
