import { defineMessages } from '../../kit/messages.js'

/** Who an issue hits, and what it costs. */
export const useFindingText = defineMessages({
  en: {
    who: {
      title: 'Who is hit',
      hint: 'How the sessions that met it differ from the rest.',
      needsAgent: 'This takes sessions that Watchpost’s agent watched. Errors from Sentry’s SDKs do not name theirs.',
    },
    cost: {
      title: 'What it costs',
      needsAgent: 'An estimate takes Watchpost’s agent, and so do replays. Sentry’s SDKs give neither here.',
      hint: (goal: string) => `An estimate for this period. A conversion is a session with “${goal}”.`,
      needsGoal: 'With a goal event, such as a purchase, each issue gets an estimate of the conversions that it cost.',
      nameGoal: 'Name the goal',
      askAdmin: 'An admin can name one in the project settings.',
      tooLittle: 'Too little data for an estimate',
      tooLittleHint:
        'It takes enough sessions that met it, and enough like ones that did not and converted. A longer period or fewer filters may give them.',
      conversionsLost: 'Conversions likely lost',
      valueLost: (field: string) => `Value likely lost (${field})`,
      noValue: (field: string) => `No value can be given: the conversions add up to nothing in the field “${field}”.`,
      interval: (low: string, high: string) => `95% interval: ${low} to ${high}`,
      effects: { none: 'No measurable effect', gain: 'No loss found' },
      holdsZero: (gained: string, lost: string) =>
        `The 95% interval runs from ${gained} conversions gained to ${lost} lost, so chance could explain the difference.`,
      gained: (count: string, low: string, high: string) =>
        `These sessions had about ${count} more conversions than like ones (95% interval: ${low} to ${high}). They probably differ in some other way.`,
      hit: 'Met it',
      hitCounts: (sessions: string, converted: string, rate: string) =>
        `${sessions} sessions, of which ${converted} converted (${rate})`,
      others: 'Did not',
      otherCounts: (views: string, rate: string) =>
        `${views} views that got as far on like devices: ${rate} converted, weighted to match`,
      unmatched: 'Left out',
      unmatchedCount: (count: number, shown: string) =>
        `${count === 1 ? '1 session' : `${shown} sessions`} that met it, with no like views to compare`,
      columnHint:
        'Conversions likely lost are an estimate for this period, shown with its 95% interval. A dash means no estimate, mostly for too little data. Issues that strike together each show the same loss, so do not add them up.',
      bounds: { low: (title: string) => `${title}, low estimate`, high: (title: string) => `${title}, high estimate` },
      failed: 'The estimates of cost could not be loaded.',
      note: (lost: string) => `An estimated ${lost} conversions lost`,
    },
  },
  zh: {
    who: {
      title: '影响了谁',
      hint: '遇到该问题的会话有何不同。',
      needsAgent: '此项需要 Watchpost 探针监测到的会话。Sentry SDK 上报的错误不含所属会话。',
    },
    cost: {
      title: '造成的损失',
      needsAgent: '损失估算和回放都需要 Watchpost 探针，仅接入 Sentry SDK 时无法提供。',
      hint: (goal) => `这段时间的估算值。会话中发生“${goal}”即为一次转化。`,
      needsGoal: '设置目标事件（例如购买）后，即可估算每个问题损失了多少转化。',
      nameGoal: '设置目标',
      askAdmin: '管理员可以在项目设置中设置。',
      tooLittle: '数据不足，无法估算',
      tooLittleHint:
        '估算需要足够多遇到该问题的会话，以及足够多未遇到且完成转化的相似会话。可以试试延长时间范围或减少筛选条件。',
      conversionsLost: '预估损失的转化',
      valueLost: (field) => `预估损失的价值（${field}）`,
      noValue: (field) => `无法估算价值：转化事件的“${field}”字段没有数值，或合计为零。`,
      interval: (low, high) => `95% 置信区间：${low} 至 ${high}`,
      effects: { none: '未测出明显影响', gain: '未发现损失' },
      holdsZero: (gained, lost) => `95% 置信区间为多出 ${gained} 次至损失 ${lost} 次转化，差异可能只是偶然。`,
      gained: (count, low, high) =>
        `这些会话比相似会话多出约 ${count} 次转化（95% 置信区间：${low} 至 ${high}），两者很可能另有差别。`,
      hit: '遇到问题',
      hitCounts: (sessions, converted, rate) => `${sessions} 个会话，其中 ${converted} 个完成转化（${rate}）`,
      others: '未遇到',
      otherCounts: (views, rate) => `${views} 次进度相同、设备相近的浏览，加权转化率 ${rate}`,
      unmatched: '未计入',
      unmatchedCount: (_, shown) => `${shown} 个会话遇到了该问题，但没有可对比的相似浏览`,
      columnHint:
        '“预估损失的转化”是这段时间的估算值，附 95% 置信区间。“–”表示没有估算，通常是因为数据不足。同时发生的问题会各自计入同一笔损失，因此不能相加。',
      bounds: { low: (title) => `${title}下限`, high: (title) => `${title}上限` },
      failed: '未能加载损失估算。',
      note: (lost) => `预估损失 ${lost} 次转化`,
    },
  },
})
