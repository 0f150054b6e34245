import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { palettePng } from "./palette-png.ts";
import { FONT, type Picture } from "./picture.ts";

/** `zoom` is the number of pixels to a point. At 2 a picture stays sharp on a slide or a dense screen. */
export type ToPng = (picture: Picture, zoom?: number) => Buffer;

const read = (address: string): Buffer => readFileSync(new URL(address, import.meta.url));

let loading: Promise<ToPng> | undefined;

async function load(): Promise<ToPng> {
  await initWasm(read(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm")));
  // With a font of our own, a picture is the same on every machine.
  const fontBuffers = [read("fonts/Inter-Regular.ttf"), read("fonts/Inter-SemiBold.ttf")];
  return ({ svg }, zoom = 2) => {
    const page = new Resvg(svg, {
      font: { fontBuffers, defaultFontFamily: FONT },
      fitTo: { mode: "zoom", value: zoom },
    });
    const image = page.render();
    const png = palettePng(image.pixels, image.width);
    image.free();
    page.free();
    return png;
  };
}

/** Gives the function that makes a PNG. Only getting it takes a wait, so a notebook cell needs no `await`. */
export function loadPngMaker(): Promise<ToPng> {
  return (loading ??= load());
}
