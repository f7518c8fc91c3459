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
