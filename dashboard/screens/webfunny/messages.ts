import { defineMessages } from '../../kit/messages.js'

export const useText = defineMessages({
  en: {
    hint: 'For pages that still run Webfunny’s agent and tracker. Their uploads are unsigned, so list the allowed origins too.',
    enabled: 'Accept uploads from Webfunny’s clients',
    enabledHint: (id: string) => `Their agent must use the monitor id ${id}.`,
    pointsHint: 'The point ids below are those that the page gives in initPoints.',
    idIsFixed: 'Only an admin of all projects can set this id.',
  },
  zh: {
    hint: '用于仍在运行 Webfunny 探针和埋点 SDK 的页面。它们的上报没有签名，请同时设置允许的来源。',
    enabled: '接收 Webfunny 客户端的上报',
    enabledHint: (id) => `探针的监控 ID 须为 ${id}。`,
    pointsHint: '下方各点位 ID 即页面在 initPoints 中配置的值。',
    idIsFixed: '只有可管理全部项目的管理员才能设置此 ID。',
  },
})
