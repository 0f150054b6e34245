// Whether a stub that an instructor has edited still has the solution's exports.
import ts from "typescript";

/** Each export's type as text, with the public members of a class or an interface. */
function exportsOf(program: ts.Program, file: string): Map<string, string> {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const text = (type: ts.Type): string =>
    checker.typeToString(checker.getBaseTypeOfLiteralType(type), undefined, flags);
  const isPublic = ({ valueDeclaration, name }: ts.Symbol): boolean =>
    !name.startsWith("#") &&
    !(valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.Private);
  const describe = (symbol: ts.Symbol): string[] => {
    const [value, declared] = [checker.getTypeOfSymbol(symbol), checker.getDeclaredTypeOfSymbol(symbol)];
    if (!declared.isClassOrInterface()) return [text(symbol.flags & ts.SymbolFlags.Value ? value : declared)];
    const members = [declared, value].flatMap((type) => type.getProperties()).filter(isPublic);
    return [
      ...value.getConstructSignatures().map((signature) => checker.signatureToString(signature)),
      ...members.map((member) => `${checker.symbolToString(member)}: ${text(checker.getTypeOfSymbol(member))}`).sort(),
    ];
  };
  const real = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return new Map(
    (module ? checker.getExportsOfModule(module) : []).map((one) => [one.name, describe(real(one)).join("; ")]),
  );
}

/** What is wrong with `stub`, in phrases. With `only`, the solution's other exports do not count. */
export function misfits(program: ts.Program, solution: string, stub: string, only?: Set<string>): string[] {
  const has = exportsOf(program, stub);
  return [...exportsOf(program, solution)].flatMap(([name, type]) => {
    if (has.get(name) === type || only?.has(name) === false) return [];
    return has.has(name) ? `${name} has another signature` : `it does not export ${name}`;
  });
}
