import { defineMessages } from '../../kit/messages.js'

export const useText = defineMessages({
  en: { timeline: 'Their timeline' },
  zh: { timeline: '用户时间线' },
})
