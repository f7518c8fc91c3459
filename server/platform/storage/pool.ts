/** Lends each item to one task at a time, in order of asking. */
export function createPool<Item>(items: Item[]): <Result>(task: (item: Item) => Promise<Result>) => Promise<Result> {
  const free = [...items]
  const waiting: ((item: Item) => void)[] = []
  return async (task) => {
    const item = free.length ? free.pop()! : await new Promise<Item>((resolve) => waiting.push(resolve))
    try {
      return await task(item)
    } finally {
      const next = waiting.shift()
      if (next) next(item)
      else free.push(item)
    }
  }
}

/** Runs tasks one after another. */
export function createLock(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  return createPool([null])
}
