// Under `npx jest`, an import means what it means to the grader: a file of the project's or else of the kit's, with
// any ending or none. With GUESSWORK_SOLUTIONS=1, a solution takes its stub's place.
const { statSync } = process.getBuiltinModule("node:fs");
const path = process.getBuiltinModule("node:path");

const KIT = path.dirname(path.dirname(__dirname));

module.exports = (specifier, options) => {
  const target = path.resolve(options.basedir, specifier);
  const tops = [options.rootDir ?? KIT, KIT];
  const [place] = tops
    .toReversed()
    .map((top) => path.relative(top, target).replaceAll(path.sep, "/"))
    .filter((one) => /^(starter|solutions|tests)\//.test(one));
  if (!specifier.startsWith(".") || !place) return options.defaultResolver(specifier, options);
  const finished = process.env.GUESSWORK_SOLUTIONS === "1" ? [place.replace(/^starter\//, "solutions/")] : [];
  const found = [...finished, place]
    .flatMap((one) => [`${one.replace(/\.[jt]s$/, "")}.ts`, `${one}/index.ts`])
    .flatMap((name) => tops.map((top) => path.join(top, name)))
    .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  return found ?? options.defaultResolver(specifier, options);
};
