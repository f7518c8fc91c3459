import { useText } from './messages.js'

/** Puts why a delivery failed into the reader's language, as far as the words are not the target's own. */
export function useCause(): (error: string) => string {
  const { causes } = useText()
  return (error) =>
    Object.entries(causes).reduce(
      (told, [part, words]) => told.replace(part, /^E[A-Z_]+$/.test(part) ? `${words} (${part})` : words),
      error,
    )
}
