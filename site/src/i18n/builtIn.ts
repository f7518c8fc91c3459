import { currentLanguage } from './language.js'

const WORDS = {
  'zh-CN': {
    loading: '正在加载',
    failed: '内容未能加载',
    retry: '重试',
    offline: '无法连接服务器，请检查网络后重试。',
    badReply: '服务器暂时无法响应，请稍后重试。',
  },
  en: {
    loading: 'Loading',
    failed: 'This could not be loaded',
    retry: 'Try again',
    offline: 'The server could not be reached. Check your connection and try again.',
    badReply: 'The server is not answering properly. Please try again shortly.',
  },
}

/** The few words that must be at hand when no language pack can be fetched. */
export function builtIn(word: keyof typeof WORDS.en): string {
  return WORDS[currentLanguage()][word]
}
