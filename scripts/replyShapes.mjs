// Writes what each route answers as JSON Schema, for the OpenAPI description. The handlers' own types are the source.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { ROOT } from './run.mjs'
import { schemaWriter } from './typeSchemas.mjs'

function serverProgram() {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} }
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(join(ROOT, 'server/tsconfig.json'), {}, host)
  return ts.createProgram(fileNames, options)
}

function callsIn(node, found = []) {
  if (ts.isCallExpression(node)) found.push(node)
  ts.forEachChild(node, (child) => void callsIn(child, found))
  return found
}

const calleeOf = ({ expression }) => (expression.name ?? expression).text

/** Each route's name with the type of its handler. */
function* handlersIn(file, checker) {
  for (const call of callsIn(file)) {
    const [first] = call.arguments
    if (calleeOf(call) === 'described' && ts.isStringLiteral(first)) {
      const route = ts.findAncestor(call.parent, ts.isCallExpression)
      yield [first.text, checker.getTypeAtLocation(route.arguments.at(-1))]
    } else if (calleeOf(call) === 'addReports') {
      for (const report of checker.getTypeAtLocation(first).getProperties())
        yield [`${report.name}Report`, checker.getTypeOfSymbol(report)]
    }
  }
}

/** A handler that returns Fastify's reply, which is a thenable of nothing, gives `never`. */
const isBody = ({ flags }) => !(flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Never))

const program = serverProgram()
const checker = program.getTypeChecker()
const { schemaOf, schemas } = schemaWriter(checker)
const replies = {}

for (const path of program.getRootFileNames()) {
  for (const [name, handler] of handlersIn(program.getSourceFile(path), checker)) {
    const result = checker.getAwaitedType(handler.getCallSignatures()[0].getReturnType())
    const bodies = (result.isUnion() ? result.types : [result]).filter(isBody).map(schemaOf)
    replies[name] = bodies.length > 1 ? { anyOf: bodies } : bodies[0]
  }
}

const failures = checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, 'protocol/apiFailure.ts')))
schemaOf(checker.getDeclaredTypeOfSymbol(failures.exports.get('ApiFailure')))

mkdirSync(join(ROOT, 'dist/openapi'), { recursive: true })
writeFileSync(join(ROOT, 'dist/openapi/replies.json'), JSON.stringify({ replies, schemas }))
