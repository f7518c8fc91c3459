import { UNTITLED_ERROR, type Issue } from '../../../protocol/issues.js'
import { readableAddress } from '../../../protocol/text.js'
import { useIssueText } from './messages.js'

/** An issue's title in the reader's language. A JS error's own message stays as it is. */
export function useIssueTitle(): (issue: Issue) => string {
  const { titles, noiseTitles, untitled } = useIssueText()
  return ({ kind, title, noise, about }) => {
    if (noise) return noiseTitles[noise]
    if (!about || kind === 'js') return title === UNTITLED_ERROR ? untitled : title
    const target = readableAddress(about.target)
    return kind === 'http' ? titles.call({ ...about, target }) : titles[kind](target)
  }
}
