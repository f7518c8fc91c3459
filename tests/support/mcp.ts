import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { expect } from 'vitest'

/** Splits a tool's reply into Watchpost's own words and what it marks as data. */
export function unmark(text: string): { own: string; data: string } {
  const [, own, , data] = /^([^]*?)<(visitor-data-[\w-]+)>\n([^]*)\n(?:\/\/ )?<\/\2>$/.exec(text)!
  return { own: own!, data: data! }
}

/** A coding agent, with the official client. */
export async function connectAgent(address: string, token: string) {
  const client = new Client({ name: 'test', version: '1' })
  const requestInit = { headers: { authorization: `Bearer ${token}` } }
  await client.connect(new StreamableHTTPClientTransport(new URL(`${address}/mcp`), { requestInit }))

  async function call(name: string, input: Record<string, unknown> | undefined, fails: boolean): Promise<string> {
    const { content, isError = false } = (await client.callTool({ name, arguments: input })) as any
    expect(isError, content[0].text).toBe(fails)
    return content[0].text
  }
  return {
    client,
    text: (name: string, input?: Record<string, unknown>) => call(name, input, false),
    json: async (name: string, input?: Record<string, unknown>) =>
      JSON.parse(unmark(await call(name, input, false)).data),
    failure: (name: string, input?: Record<string, unknown>) => call(name, input, true),
  }
}
