export { type BarChart, barChart } from "./bar-chart";
export { type Histograms, histograms } from "./histograms";
export { type Curve, type LineChart, lineChart, type Point } from "./line-chart";
export * from "./picture";
export { loadPngMaker } from "./png";
