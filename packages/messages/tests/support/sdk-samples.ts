import { fileURLToPath } from "node:url";
import ts from "typescript";

/** For each union that the file exports, the smallest value of each of its members. */
export function samplesOfUnions(file: URL, program: ts.Program): Record<string, unknown[]> {
  const path = fileURLToPath(file);
  const checker = program.getTypeChecker();
  const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);

  function sampleOf(given: ts.Type, depth = 0): unknown {
    const [type] = membersOf(checker.getNonNullableType(given));
    if (type.isLiteral()) return type.value;
    if (type.flags & ts.TypeFlags.StringLike) return "x";
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return 1;
    if (type.symbol?.name === "Uint8Array") return new Uint8Array(1);
    if (checker.isArrayType(type)) {
      return depth > 4 ? [] : [sampleOf(checker.getTypeArguments(type)[0], depth + 1)];
    }
    const wanted = type
      .getProperties()
      .filter(
        ({ name, flags }) =>
          !(flags & ts.SymbolFlags.Optional) ||
          (depth === 0 && /^(type|call_id)$/.test(name)) ||
          (depth === 1 && name === "name"),
      );
    return Object.fromEntries(
      wanted.map((key) => [key.name, sampleOf(checker.getTypeOfSymbol(key), depth + 1)]),
    );
  }

  const exported = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(path)),
  );
  return Object.fromEntries(
    exported.map((symbol) => [
      symbol.name,
      membersOf(checker.getDeclaredTypeOfSymbol(symbol)).map((member) => sampleOf(member)),
    ]),
  );
}
