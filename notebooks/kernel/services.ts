import type { ToPng } from "../../grader/student/charts/png.ts";

interface Services {
  /** Adds an output to the cell that is running: its forms by MIME type, and how to show them. */
  display(data: Record<string, string>, metadata?: object): void;
  toPng: ToPng;
  secondsPerCell: number;
}

function wrongKernel(): never {
  throw new Error('This needs the kernel "TypeScript (Guesswork)". Open the notebook with: npm run lab');
}

/** What cells need from the kernel, which fills in the functions as it starts. */
export const kernel: Services = { display: wrongKernel, toPng: wrongKernel, secondsPerCell: 15 };
