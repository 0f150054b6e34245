// jest would translate a .ts environment itself. This leaves the kit's files to Node.
import "../start.js";

export default (await import("./environment.ts")).default;
