// QuickJS counts the steps of JavaScript, but not the work inside a built-in: `new Array(2 ** 32 - 1).includes(1)` is one
// step. So its WebAssembly is rewritten here to burn fuel in every loop and bulk copy, and to stop when none is left.
// Unlike a timeout, that stops a program at the same place on every machine.

const SECTION = { globals: 6, exports: 7, code: 10 };
const OP = { loop: 0x03, branchTable: 0x0e, bulk: 0xfc, getGlobal: 0x23, setGlobal: 0x24 };
const [COPY, FILL] = [10, 11];

/** What follows each opcode: so many variable-length numbers or, when negative, so many bytes. */
const OPERANDS = new Int8Array(256)
  .fill(1, 0x02, 0x05) // block, loop, if
  .fill(1, 0x0c, 0x0e) // branches
  .fill(1, 0x10, 0x11) // call
  .fill(2, 0x11, 0x12) // indirect call
  .fill(1, 0x20, 0x25) // variables
  .fill(2, 0x28, 0x3f) // loads and stores
  .fill(1, 0x3f, 0x43) // the memory's size, and whole constants
  .fill(-4, 0x43, 0x44)
  .fill(-8, 0x44, 0x45);

const encoded = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...encoded(n >>> 7)]);
const sized = (parts: Uint8Array[]): Uint8Array[] => [
  Uint8Array.from(encoded(parts.reduce((sum, part) => sum + part.length, 0))),
  ...parts,
];

/** Gives the same module with two more exports, both globals: `fuel`, an i64, and `stack`, the C stack's pointer. */
export function metered(wasm: Uint8Array): Uint8Array {
  let at = 8;
  let fuel = 0;
  function number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  }
  const extended = (count: number, end: number, ...entries: number[][]): Uint8Array[] => [
    Uint8Array.from(encoded(count + entries.length)),
    wasm.subarray(at, end),
    Uint8Array.from(entries.flat()),
  ];
  const exported = (name: string, global: number): number[] => [name.length, ...Buffer.from(name), 3, global];

  function functions(count: number): Uint8Array[] {
    const [getFuel, getLength] = [fuel, fuel + 1].map((global) => [OP.getGlobal, global]);
    // fuel -= amount; if (fuel < 0) trap;
    const burn = (...amount: number[]): number[] =>
      [getFuel, amount, 0x7d, OP.setGlobal, fuel, getFuel, 0x42, 0, 0x53, 0x04, 0x40, 0x00, 0x0b].flat();
    const forPass = Uint8Array.from(burn(0x42, 1));
    // A copy's length is on top of the stack. It costs one for every 32 bytes.
    const forCopy = Uint8Array.of(OP.setGlobal, fuel + 1, ...burn(...getLength, 0x41, 5, 0x76, 0xad), ...getLength);
    const bodies = Array.from({ length: count }, () => {
      const end = number() + at;
      const parts: Uint8Array[] = [];
      let copied = at;
      const insert = (where: number, code: Uint8Array): void =>
        void parts.push(wasm.subarray(copied, (copied = where)), code);
      for (let locals = 2 * number(); locals > 0; locals--) number();
      while (at < end) {
        const op = wasm[at++];
        let operands = op === OP.branchTable ? number() + 1 : OPERANDS[op];
        if (op === OP.bulk) {
          const kind = number();
          operands = kind === COPY ? 2 : kind === FILL ? 1 : 0;
          if (operands > 0) insert(at - 2, forCopy);
        }
        if (operands < 0) at -= operands;
        while (operands-- > 0) while (wasm[at++] > 127);
        if (op === OP.loop) insert(at, forPass);
      }
      return sized([...parts, wasm.subarray(copied, end)]);
    });
    return [Uint8Array.from(encoded(count)), ...bodies.flat()];
  }

  const sections = [[wasm.subarray(0, at)]];
  while (at < wasm.length) {
    const id = wasm[at++];
    const end = number() + at;
    let content = [wasm.subarray(at, end)];
    if (id === SECTION.globals) {
      fuel = number();
      content = extended(fuel, end, [0x7e, 1, 0x42, ...encoded(2 ** 28), 0x0b], [0x7f, 1, 0x41, 0, 0x0b]);
    }
    if (id === SECTION.exports) content = extended(number(), end, exported("fuel", fuel), exported("stack", 0));
    if (id === SECTION.code) content = functions(number());
    sections.push([Uint8Array.of(id), ...sized(content)]);
    at = end;
  }
  return Buffer.concat(sections.flat());
}
