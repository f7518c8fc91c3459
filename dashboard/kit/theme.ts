import { useLayoutEffect, useSyncExternalStore } from 'react'
import { LOCALES, useLanguage } from './messages.js'
import { definePreference } from './preference.js'

export type ThemeChoice = 'system' | 'light' | 'dark'

/** Each entry is also a CSS variable: `accent` is `var(--accent)`. */
const LIGHT = {
  canvas: '#f5f6f4',
  sidebar: '#10211f',
  surface: '#ffffff',
  raised: '#ffffff',
  sunken: '#f3f5f3',
  line: '#e3e7e4',
  edge: '#ccd3cf',
  text: '#17221f',
  muted: '#5c6965',
  accent: '#0b756d',
  good: '#1a7a43',
  warn: '#9a5c00',
  bad: '#b62835',
  info: '#3560c9',
  chart1: '#12968b',
  chart2: '#5468d8',
  chart3: '#e39b1b',
  chart4: '#e0525f',
  chart5: '#9460c9',
  chart6: '#7b8a85',
}

const DARK: typeof LIGHT = {
  canvas: '#0e1413',
  sidebar: '#0a100f',
  surface: '#161e1c',
  raised: '#1d2725',
  sunken: '#111817',
  line: '#26312e',
  edge: '#394743',
  text: '#e4ebe8',
  muted: '#96a5a0',
  accent: '#45c4b6',
  good: '#5cc98a',
  warn: '#e9b04b',
  bad: '#f47f88',
  info: '#8aa6f5',
  chart1: '#34b8aa',
  chart2: '#8494f0',
  chart3: '#e9b04b',
  chart4: '#ee707b',
  chart5: '#b58ae6',
  chart6: '#7f908b',
}

export const PALETTES = { light: LIGHT, dark: DARK }

export type Tone = 'accent' | 'good' | 'warn' | 'bad' | 'info' | 'muted'

/** The colour of the nth series of a chart. */
export function seriesColor(index: number): string {
  return `var(--chart${(index % 6) + 1})`
}

export const themePreference = definePreference<ThemeChoice>('theme', (stored) =>
  stored === 'light' || stored === 'dark' ? stored : 'system',
)

export function useMediaQuery(query: string): boolean {
  return useSyncExternalStore(
    (changed) => {
      const media = matchMedia(query)
      media.addEventListener('change', changed)
      return () => media.removeEventListener('change', changed)
    },
    () => matchMedia(query).matches,
  )
}

export function useThemeMode(): 'light' | 'dark' {
  const choice = themePreference.useValue()
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)')
  if (choice !== 'system') return choice
  return systemIsDark ? 'dark' : 'light'
}

/** The style sheets change layout at the same width. */
export function useIsPhone(): boolean {
  return useMediaQuery('(max-width: 720px)')
}

/** Sets the colour variables and the language on the document. */
export function useDocumentTheme(): void {
  const mode = useThemeMode()
  const language = useLanguage()
  useLayoutEffect(() => {
    const root = document.documentElement
    for (const [name, color] of Object.entries(PALETTES[mode])) root.style.setProperty(`--${name}`, color)
    root.style.colorScheme = root.dataset.theme = mode
    root.lang = LOCALES[language]
  }, [mode, language])
}
