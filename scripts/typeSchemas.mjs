// JSON Schema for the types that the compiler has worked out. Libraries for this start from declarations, and most of our
// handlers' results have none.
import ts from 'typescript'

const { TypeFlags, SymbolFlags } = ts

const PRIMITIVES = [
  [TypeFlags.StringLike, 'string'],
  [TypeFlags.NumberLike, 'number'],
  [TypeFlags.BooleanLike, 'boolean'],
  [TypeFlags.Null, 'null'],
]

/** The name of an interface or alias of ours that takes no type arguments. */
function nameOf(type) {
  const symbol = type.aliasSymbol ?? (type.symbol?.flags & SymbolFlags.Interface ? type.symbol : undefined)
  const declaration = symbol?.declarations[0]
  if (declaration && !declaration.typeParameters && !declaration.getSourceFile().isDeclarationFile) return symbol.name
}

/** `schemas` gathers the named types, to which what `schemaOf` gives refers. */
export function schemaWriter(checker) {
  const schemas = {}
  const names = new Map()

  function described(schema, symbol) {
    const description = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ')
    return description ? { ...schema, description } : schema
  }

  function unionOf(type) {
    const members = type.types.filter(({ flags }) => !(flags & TypeFlags.VoidLike))
    const words = members.filter((member) => member.isStringLiteral())
    const booleans = members.filter(({ flags }) => flags & TypeFlags.BooleanLiteral)
    const choices = members.filter((member) => !words.includes(member) && !booleans.includes(member)).map(schemaOf)
    if (words.length) choices.unshift({ type: 'string', enum: words.map(({ value }) => value) })
    if (booleans.length) choices.unshift({ type: 'boolean' })
    return choices.length === 1 ? choices[0] : { anyOf: choices }
  }

  function objectOf(type) {
    const properties = {}
    const required = []
    for (const property of checker.getPropertiesOfType(type)) {
      const own = checker.getTypeOfSymbol(property)
      if (own.flags & (TypeFlags.VoidLike | TypeFlags.Never)) continue
      properties[property.name] = described(schemaOf(own), property)
      // JSON leaves out what is undefined.
      if (!checker.isTypeAssignableTo(checker.getUndefinedType(), own)) required.push(property.name)
    }
    const others = checker.getIndexInfosOfType(type)[0]
    return { type: 'object', properties, required, additionalProperties: others && schemaOf(others.type) }
  }

  function shapeOf(type) {
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never)) return {}
    if (type.isLiteral()) return { type: typeof type.value, const: type.value }
    const primitive = PRIMITIVES.find(([flag]) => type.flags & flag)
    if (primitive) return { type: primitive[1] }
    if (type.isUnion()) return unionOf(type)
    if (checker.isArrayLikeType(type)) return { type: 'array', items: schemaOf(type.getNumberIndexType()) }
    return objectOf(type)
  }

  function schemaOf(type) {
    const name = nameOf(type)
    if (!name) return shapeOf(type)
    // Spelt out, it is a union that holds itself, which generators of clients cannot write.
    if (name === 'JsonValue') return {}
    if (!names.has(type)) {
      let free = name
      for (let n = 2; free in schemas; n++) free = name + n
      // The name is taken first, for a type that holds itself.
      names.set(type, free)
      schemas[free] = {}
      schemas[free] = described(shapeOf(type), type.aliasSymbol ?? type.symbol)
    }
    return { $ref: `#/components/schemas/${names.get(type)}` }
  }

  return { schemaOf, schemas }
}
