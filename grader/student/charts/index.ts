export { type BarChart, barChart } from "./bar-chart.ts";
export { type Histograms, histograms } from "./histograms.ts";
export { type Curve, type LineChart, lineChart, type Point } from "./line-chart.ts";
export * from "./picture.ts";
export { loadPngMaker, type ToPng } from "./png.ts";
