/** A route's zod schemas, as the parameters and the body of an OpenAPI operation. */
import { z } from 'zod'
import type { Route, Schemas } from '../../platform/http/described.js'

type JsonSchema = z.core.JSONSchema.JSONSchema

interface Fields extends JsonSchema {
  properties: Record<string, JsonSchema>
  required: string[]
}

const WAS: JsonSchema = {
  type: 'object',
  // Generators of clients take an object without this for one that must be empty.
  additionalProperties: true,
  description: 'The values that you saw. If someone else has changed one of them meanwhile, the answer is 409.',
}

function toJsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // Only running a field's schema shows whether it can be left out, since a transform may fill it in or refuse that.
      if (!(zodSchema instanceof z.ZodObject)) return
      const fields = Object.entries<z.ZodType>(zodSchema.shape)
      jsonSchema.required = fields.flatMap(([name, field]) => (field.safeParse(undefined).success ? [] : name))
    },
  })
  return converted
}

/** A record whose keys are known has them as its fields. */
function propertiesOf({ properties = {}, propertyNames, additionalProperties }: JsonSchema): Fields['properties'] {
  const keys = (propertyNames as JsonSchema | undefined)?.enum
  return keys
    ? Object.fromEntries(keys.map((key) => [key, additionalProperties]))
    : (properties as Fields['properties'])
}

function fieldsOf(schemas: Schemas): Fields {
  const parts = [schemas].flat().map(toJsonSchema)
  return {
    type: 'object',
    properties: Object.assign({}, ...parts.map(propertiesOf)) as Fields['properties'],
    required: [...new Set(parts.flatMap(({ required = [] }) => required))],
  }
}

function editOf(schemas: Schemas, method: string): Fields {
  const { properties, required } = fieldsOf(schemas)
  if (method !== 'PATCH') return { type: 'object', properties: { ...properties, was: WAS }, required }
  // What is left out keeps its value, and does not go back to the default.
  const kept = Object.entries(properties).map(([name, { default: _default, ...field }]) => [name, field] as const)
  return { type: 'object', properties: { ...Object.fromEntries(kept), was: WAS }, required: [] }
}

export function parametersOf({ url, query = [] }: Route): object[] {
  const { properties, required } = fieldsOf(query)
  return [
    ...[...url.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      ...(schema.type === 'array' || schema.type === 'object'
        ? { content: { 'application/json': { schema } } }
        : { schema }),
    })),
  ]
}

export function requestBodyOf({ method, body, edit, takes }: Route): object | undefined {
  if (takes) return { required: true, content: { [takes]: {} } }
  const schema = edit ? editOf(edit, method) : body && fieldsOf(body)
  return schema && { required: true, content: { 'application/json': { schema } } }
}
