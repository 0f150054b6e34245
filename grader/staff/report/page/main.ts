import { draw } from "./app.ts";

draw();
