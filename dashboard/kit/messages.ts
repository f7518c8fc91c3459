import { definePreference } from './preference.js'

export type Language = 'en' | 'zh'

export const LOCALES: Record<Language, string> = { en: 'en-GB', zh: 'zh-CN' }

export const languagePreference = definePreference<Language>('language', (stored) =>
  (stored ?? navigator.language).startsWith('zh') ? 'zh' : 'en',
)

export const useLanguage = languagePreference.useValue

/**
 * Gives a hook that returns the messages in the reader's language. A message is a string or a function.
 * English sets the shape, so a missing or extra Chinese key is a type error.
 */
export function defineMessages<T extends object>(messages: { en: T; zh: NoInfer<T> }): () => T {
  return function useText() {
    return messages[useLanguage()]
  }
}

/** One hook for a screen's own messages and those that it shares with others. */
export function joinMessages<Shared, Own>(useShared: () => Shared, useOwn: () => Own): () => Shared & Own {
  return function useText() {
    return { ...useShared(), ...useOwn() }
  }
}

export type Names = Record<string, string>

/** What a value is called, or else the value itself, which may be any text. */
export function nameIn(names: Names, value: string): string {
  return Object.hasOwn(names, value) ? names[value]! : value
}

/** The options of a select or radio group. */
export function optionsOf<Value extends string>(names: Record<Value, string>): { value: Value; label: string }[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }))
}
