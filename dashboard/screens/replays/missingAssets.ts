const FONT_FILE = /\.(woff2?|ttf|otf|eot)(\?|#|$)/i

/** Collects the pictures, style sheets and fonts that a replayed page asked for and did not get. */
export interface AssetWatch {
  /** For each node that the player builds. */
  watch(node: Node): void
  /** Looks for what raises no event: fonts, and pictures named in styles. */
  inspect(view: Window): void
}

export function watchAssets(onMissing: (asset: string) => void): AssetWatch {
  const probed = new Set<string>()
  const report = (asset: string) => asset && onMissing(asset)

  return {
    watch(node) {
      if (node.nodeName !== 'IMG' && (node as HTMLLinkElement).rel !== 'stylesheet') return
      const element = node as HTMLImageElement & HTMLLinkElement
      element.addEventListener('error', () => report(element.currentSrc || element.src || element.href))
    },
    inspect(view) {
      view.document.fonts.forEach(({ status, family }) => status === 'error' && report(`@font-face ${family}`))
      const requests = view.performance.getEntriesByType('resource') as PerformanceResourceTiming[]
      for (const { name, initiatorType } of requests) {
        if (initiatorType !== 'css' || probed.has(name) || FONT_FILE.test(name) || /\.css\b/.test(name)) continue
        probed.add(name)
        Object.assign(new Image(), { onerror: () => report(name), src: name })
      }
    },
  }
}
