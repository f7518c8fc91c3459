import { defineMessages } from '../../kit/messages.js'

export const useText = defineMessages({
  en: {
    title: 'Sentry’s SDKs',
    hint: 'For pages and servers that already run @sentry/browser or @sentry/node. Change their DSN, and their errors arrive here.',
    beforeSaving: 'The DSN is shown once you have turned this on and saved.',
    snippet: 'In the page or on the server',
    snippetHint: 'Give a release, or the SDK reports no sessions. Spans, replays and logs are not stored.',
  },
  zh: {
    title: 'Sentry SDK',
    hint: '适用于已接入 @sentry/browser 或 @sentry/node 的页面和服务端。只需更换 DSN，错误就会上报到这里。',
    beforeSaving: '开启并保存后显示 DSN。',
    snippet: '在页面或服务端中',
    snippetHint: '请填写 release，否则 SDK 不会上报会话。Span、回放和日志不会存储。',
  },
})
