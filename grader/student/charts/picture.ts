/** A finished drawing. `text` says the same in words, for a screen reader or a terminal. */
export interface Picture {
  svg: string;
  width: number;
  text: string;
}

/** Okabe and Ito's palette, whose colours stay apart in every common kind of colour blindness. */
export const COLORS = {
  blue: "#0072b2",
  vermilion: "#d55e00",
  green: "#009e73",
  purple: "#cc79a7",
  orange: "#e69f00",
  sky: "#56b4e9",
  black: "#1f2430",
  grey: "#7a8190",
};

export const INK = COLORS.black;
export const SOFT_INK = "#565d6d";
export const RULE = "#e3e6ec";
export const FONT = "Inter";
export const WIDTH = 880;
export const MARGIN = 28;

/** The colour of the nth series. */
export function colorAt(index: number): string {
  const colors = Object.values(COLORS);
  return colors[index % colors.length];
}

export interface Heading {
  title: string;
  subtitle?: string;
}

type Attributes = Record<string, string | number>;

const escape = (text: string): string => text.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** One SVG element, for drawings that are not charts. */
export function shape(tag: string, attributes: Attributes, text = ""): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${escape(String(value))}"`);
  return `<${tag} ${pairs.join(" ")}>${escape(text)}</${tag}>`;
}

/** Text whose middle is at the height `y`. */
export function label(x: number, y: number, text: string, attributes: Attributes = {}): string {
  return shape("text", { x, y, "dominant-baseline": "central", "font-size": 15, fill: INK, ...attributes }, text);
}

/** About how wide a label is. */
export const widthOf = (text: string, size = 15): number => text.length * size * 0.57;

const sizeToFit = (heading: string, usual: number): number => Math.min(usual, (WIDTH - MARGIN) / widthOf(heading, 1));

/** Where a drawing's body can begin, under its heading. */
export const BELOW_HEADING = 84;

/** Puts shapes on a white page, under a heading. `details` adds to the picture's text. */
export function picture(
  { title, subtitle = "" }: Heading,
  height: number,
  shapes: string[],
  details: string[],
): Picture {
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="${FONT}">`,
    shape("rect", { width: WIDTH, height, fill: "white" }),
    label(MARGIN, 34, title, { "font-size": sizeToFit(title, 22), "font-weight": 600 }),
    label(MARGIN, 62, subtitle, { "font-size": sizeToFit(subtitle, 15), fill: SOFT_INK }),
    ...shapes,
    "</svg>",
  ].join("\n");
  return { svg, width: WIDTH, text: [title, subtitle, ...details].filter(Boolean).join("\n") };
}

export const isPicture = (value: unknown): value is Picture => String(Object(value).svg).startsWith("<svg ");
