import { lazy, Suspense, type ComponentType, type ReactNode } from 'react'

type Loaders<Props> = Record<string, () => Promise<{ default: ComponentType<Props> }>>

/** Turns the result of `import.meta.glob` into a component that renders each match, in order of folder name. */
export function defineSlot<Props extends object>(loaders: Loaders<Props>): (props: Props) => ReactNode {
  const parts = Object.entries(loaders).map(([path, load]) => ({ path, Part: lazy(load) as ComponentType<Props> }))
  return function Slot(props) {
    return parts.map(({ path, Part }) => (
      <Suspense key={path}>
        <Part {...props} />
      </Suspense>
    ))
  }
}
