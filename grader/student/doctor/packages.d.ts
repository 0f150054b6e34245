/** How node_modules differs from the lockfile, if it does. */
export function packageTrouble(root: string): string | undefined;

/** From now on, a command that dies for want of a package says how to install it, instead of printing a stack. */
export function explainMissingPackages(): void;
