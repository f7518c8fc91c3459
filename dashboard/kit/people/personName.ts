import { isPlaceholderId } from '../../../protocol/people.js'
import { usePeopleText } from './messages.js'

const KEY_SHOWN = 8

interface Named {
  userId?: string
  nickname?: string
  customerKey?: string
}

/** Gives a function that names someone by nickname and user id, or else by the start of their visitor key. */
export function usePersonName(): (who: Named) => string {
  const text = usePeopleText()
  return ({ userId = '', nickname, customerKey = '' }) => {
    if (isPlaceholderId(userId)) return text.visitorNamed(customerKey.slice(0, KEY_SHOWN))
    if (!nickname) return text.userNamed(userId)
    return nickname.split(' ').includes(userId) ? nickname : `${nickname} · ${userId}`
  }
}
