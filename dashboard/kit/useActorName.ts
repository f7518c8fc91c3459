import { defineMessages } from './messages.js'

const useText = defineMessages({
  en: { token: 'Token', serverToken: 'Server token' },
  zh: { token: '令牌', serverToken: '服务器令牌' },
})

/** Who did something is stored as a username, or as `token:NAME`. */
export function useActorName(): (actor: string) => string {
  const text = useText()
  return (actor) => (actor === 'token:server' ? text.serverToken : actor.replace(/^token:/, `${text.token} `))
}
