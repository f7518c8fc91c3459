export type Param = string | number | boolean | readonly string[] | readonly number[]

/**
 * Values for `{name:Type}` placeholders, or `{name.0.value:Type}` in a list of objects. The store does not bind them:
 * each driver writes them into the SQL as escaped literals, with `withLiterals`.
 */
export type Params = Readonly<Record<string, Param | readonly object[] | undefined>>

/** A JSON array of a row's values, or several with line feeds between. */
export type Line = string | Buffer

export interface QueryOptions {
  /** A small look-up that ingest or sign-in waits for, and so must not queue behind reports. */
  urgent?: boolean
  /** It lifts `max_execution_time`, so a long silence is no sign of a dead connection. */
  slow?: boolean
  /** Part of a deletion or another chore, which must not take a connection from the reports. */
  upkeep?: boolean
  /** Says that nobody waits for the answer any more, so that the store can stop working on it. */
  signal?: AbortSignal
}

export interface InsertOptions {
  /**
   * Lets a few rows go through the embedded store's journal. They must be known to be sound, since a bad one is then
   * dropped without an error, and their table must merge copies, since a crash may store them twice.
   */
  mayJournal?: boolean
}

/** Throws if the other collectors have stopped waiting for the task that was given it, and so may have gone ahead. */
export type ConfirmTurn = () => Promise<void>

/** ClickHouse, embedded or on a server. Every failure is a `StoreError`. */
export interface Driver {
  /** Other collectors may be using the same tables. */
  shared?: boolean
  /** The cluster over which tables are replicated and sharded, if any. */
  cluster?: string
  /** Runs a task while no collector runs another under the same name. A store with one user has no need of it. */
  inTurn?<Result>(name: string, task: (confirm: ConfirmTurn) => Promise<Result>): Promise<Result>
  /** How many reports it can work on at once, if that is fewer than a server can. */
  reportConnections?: number
  /** Runs statements with no insert between them. A store that other collectors write to cannot. */
  withoutInserts?<Result>(task: (alone: Statements) => Promise<Result>): Promise<Result>
  rows<Row>(sql: string, params?: Params, options?: QueryOptions): Promise<Row[]>
  run(sql: string, params?: Params): Promise<void>
  /** A result of any size, in pieces, as the lines that `insertLines` takes. */
  stream(sql: string): AsyncIterable<Uint8Array>
  /** Resolves once the rows are durable. */
  insertLines(table: string, columns: readonly string[], lines: readonly Line[], options?: InsertOptions): Promise<void>
  /** Throws unless all that is in the journal is in its table. A read tries the same, but goes ahead on a full disk. */
  flush?(): Promise<void>
  close(): Promise<void>
}

export type Statements = Pick<Driver, 'rows' | 'run'>

export class StoreError extends Error {
  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause })
  }
}

export function failAsStore(cause: unknown): never {
  throw new StoreError(cause)
}

/** For `catch`: gives what `instead` does if the store's account may not read a `system` table. */
export const ifDenied =
  <Result>(instead: () => Result) =>
  (error: unknown): Result => {
    if ((error as { cause?: { type?: string } }).cause?.type !== 'ACCESS_DENIED') throw error
    return instead()
  }

export function parseRows<Row>(text: string): Row[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row)
}

export const DATABASE = 'watchpost'

/** Settings for every statement, whichever the driver. One that may take longer lifts `max_execution_time` itself. */
export const SESSION_SETTINGS = {
  async_insert: 0,
  input_format_parallel_parsing: 0,
  input_format_defaults_for_omitted_fields: 0,
  input_format_null_as_default: 0,
  input_format_json_read_objects_as_strings: 1,
  output_format_json_quote_64bit_integers: 0,
  do_not_merge_across_partitions_select_final: 1,
  // The sort key has already dropped most rows that a report does not want, so testing the rest in steps only costs.
  enable_multiple_prewhere_read_steps: 0,
  max_execution_time: 60,
  max_partitions_per_insert_block: 0,
  max_query_size: 16 * 2 ** 20,
  max_ast_elements: 1_000_000,
  // By default a table over 50 GB cannot be dropped, be it only an upgrade's copy or an old summary.
  max_table_size_to_drop: 0,
} as const
