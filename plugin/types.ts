/** The package's public types. They are spelled out, so that they need no bundler installed. */

export interface WatchpostPluginOptions {
  /** The collector's address. Without it, maps are left in the output for `npx @watchpost/plugin upload`. */
  url?: string
  project?: string
  /** Default: the variable `WATCHPOST_API_TOKEN`. */
  token?: string
  /** Leaves uploaded maps in the output folder, from where they may be deployed. */
  keepMaps?: boolean
}

export interface Output {
  dir?: string
  file?: string
  sourcemap?: boolean | 'inline' | 'hidden'
}

export interface Chunk {
  type: 'chunk'
  fileName: string
  code: string
  map?: object | null
  sourcemapFileName?: string | null
  imports: string[]
  dynamicImports: string[]
  viteMetadata?: { importedCss: Set<string> }
}

export type Bundle = Record<string, Chunk | { type: 'asset'; source: string | Uint8Array }>

export interface Modules {
  getModuleInfo(id: string): { code: string | null } | null
}

/** For Vite and Rollup. */
export interface WatchpostPlugin {
  name: string
  apply: 'build'
  config(config: { build?: Pick<Output, 'sourcemap'> }): { build: Pick<Output, 'sourcemap'> }
  outputOptions<Options extends Output>(output: Options): Options
  intro(this: Modules, chunk: { moduleIds: string[] }): Promise<string>
  generateBundle: { order: 'pre'; handler(output: Output, bundle: Bundle): void }
  writeBundle(output: Output, bundle: Bundle): Promise<void>
}

export interface WatchpostWebpackPlugin {
  apply(compiler: object): void
}

export interface WatchpostEsbuildPlugin {
  name: string
  setup(build: object): void | Promise<void>
}
