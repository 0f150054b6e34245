/** What an unwritten stub throws. The tools recognise it and say which stub they are waiting for. */
export class NotWrittenYet extends Error {
  override readonly name = "NotWrittenYet";
  readonly stub: string;

  constructor(stub: string) {
    super(`${stub} is not written yet`);
    this.stub = stub;
  }
}

/** Stands where your code will go. Replace the whole line that calls it. */
export function todo(stub: string): never {
  throw new NotWrittenYet(stub);
}
