export type Native = typeof import("typescript-native/async");
export function loadNative(): Promise<Native>;
