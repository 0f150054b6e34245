import { inflateSync } from "node:zlib";
import { barChart, histograms, lineChart } from "../../../grader/student/charts/index.ts";
import { palettePng } from "../../../grader/student/charts/palette-png.ts";
import { scaleOf } from "../../../grader/student/charts/scale.ts";

const axes = { title: "t", x: { label: "x" }, y: { label: "y" } };
const curve = (...points: number[][]) => lineChart({ ...axes, curves: [{ name: "c", points }] });

test.each([
  [{}, [3, 100], "0 20 40 60 80 100"],
  [{}, [1, 2], "0 1 2"],
  [{}, [0.1, 0.3], "0 0.05 0.1 0.15 0.2 0.25 0.3"],
  [{}, [-7, 12], "-10 -5 0 5 10 15"],
  [{}, [-2, -1], "-2 -1 0"],
  [{}, [], "0 1"],
  [{}, [3e7], "0 5,000,000 10M 15M 20M 25M 30M"],
  [{ min: 5, max: 50, step: 16 }, [7], "16 32 48"],
  [{ logBase: 10 }, [0, 3, 1000], "1 10 100 1,000"],
  [{ logBase: 2, min: 2, max: 8 }, [], "2 4 8"],
])("the axis %j over %j has the ticks %s", (axis, values, expected) => {
  expect(
    scaleOf({ label: "", ...axis }, values)
      .ticks.map(({ text }) => text)
      .join(" "),
  ).toBe(expected);
});

test("a value's place is in proportion, or in proportion to its logarithm", () => {
  expect(scaleOf({ label: "" }, [100]).share(25)).toBe(0.25);
  expect(scaleOf({ label: "", logBase: 2 }, [1, 16]).share(2)).toBe(0.25);
});

test.each([
  [() => curve([1, 2, 3]), 'Each point of "c" must be a pair'],
  [() => lineChart({ ...axes, y: { label: "y", min: 0, logBase: 10 }, curves: [] }), 'The axis "y"'],
  [() => lineChart({ ...axes, x: { label: "x", max: 1e9, step: 1 }, curves: [] }), "at most 200 ticks"],
  [() => barChart({ ...axes, x: { label: "", categories: [1] }, bars: [{ name: "b", values: [] }] }), "0 values for 1"],
  [() => histograms({ title: "", xLabel: "", yLabel: "", samples: [{ name: "s", values: [NaN] }] }), "finite"],
])("a chart that cannot be drawn says why (%#)", (draw, cause) => {
  expect(draw).toThrow(cause);
});

test("points that have no place are left out, and a long curve is drawn", () => {
  expect(curve([0, 1], [1, Infinity], [NaN, 2], [2, 3]).svg).toBe(curve([0, 1], [1.5, NaN], [2, 3]).svg);
  const points = Array.from({ length: 200_000 }, (_, n) => [n, n * n]);
  expect(lineChart({ ...axes, curves: [{ name: "c", points }] }).svg).not.toMatch(/NaN|Infinity/);
});

test("a histogram shows a value that came once among thousands", () => {
  const values = [...Array(5000).fill(1), 9];
  const { svg } = histograms({ title: "", xLabel: "", yLabel: "", samples: [{ name: "s", values, color: "red" }] });
  expect([...svg.matchAll(/height="([\d.]+)" fill="red"/g)].map(([, height]) => Math.round(+height))).toEqual([250, 2]);
});

test("a heading that would run off the page gets smaller letters", () => {
  const sizeOf = (subtitle: string) =>
    +/font-size="([\d.]+)"[^>]*>zz/.exec(lineChart({ ...axes, subtitle, curves: [] }).svg)![1];
  expect([sizeOf("zz"), Math.round(sizeOf("z".repeat(150)))]).toEqual([15, 10]);
});

test("names in a chart stay text", () => {
  const name = "<a>&{b}";
  const axis = { label: name };
  const curves = [1, 2].map((y) => ({ name: name + y, points: [[0, y]] }));
  const { svg } = lineChart({ title: name, x: axis, y: axis, curves });
  expect(svg).not.toContain("<a>");
  expect(svg.match(/\{b\}/g)).toHaveLength(7);
});

test("a palette keeps flat colours exact, however alike, and gives a rare one its neighbour's", () => {
  const row = (grey: number) => Array.from({ length: 4000 }, () => [grey, grey, grey, 255]).flat();
  const rgba = Uint8Array.from([...row(255), ...row(250)]);
  rgba.set([249, 249, 249], 0);
  const png = palettePng(rgba, 4000);
  expect([...png.subarray(png.indexOf("PLTE") + 4, png.indexOf("IDAT") - 8)]).toEqual([250, 250, 250, 255, 255, 255]);
  const rows = inflateSync(png.subarray(png.indexOf("IDAT") + 4));
  expect([rows.length, rows[1], rows[2], rows[4002]]).toEqual([8002, 0, 1, 0]);
});
