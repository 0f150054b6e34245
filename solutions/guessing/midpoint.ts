/** The middle of lo..hi, both included; the lower one when there are two. */
export function midpoint(lo: number, hi: number): number {
  // Near 2^53 neither lo + hi nor a half can be stored exactly, so round the half-width before adding it.
  return lo + Math.floor((hi - lo) / 2);
}
