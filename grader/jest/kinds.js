/**
 * Whether a test file declares checks with the kit's API. Any other holds ordinary jest tests.
 * @param {string} source
 */
export const declaresChecks = (source) => /^import\b[^;"']*\bcheck(Types)?\b[^;"']*["']guesswork["']/m.test(source);
