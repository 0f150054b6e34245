/** A wrong call or a bad input file. The command prints the message, which is one line naming the cause, and exits 2. */
export class UsageError extends Error {}
