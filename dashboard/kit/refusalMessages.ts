import type { RefusalReason } from '../../protocol/admin.js'
import { SHED_CAUSES, SHED_KINDS, type ShedCause, type ShedKind, type ShedReason } from '../../protocol/quota.js'
import { defineMessages, type Names } from './messages.js'

type Explained = [title: string, advice: string]

/** Each cause's title ends where the kind's name goes. */
function shedReasons(causes: Record<ShedCause, Explained>, kinds: Record<ShedKind, string>) {
  const entries = SHED_CAUSES.flatMap((cause) => {
    const [title, advice] = causes[cause]
    return SHED_KINDS.map((kind) => [`${cause}-${kind}`, [title + kinds[kind], advice]])
  })
  return Object.fromEntries(entries) as Record<ShedReason, Explained>
}

export const useRefusalText = defineMessages<{
  allow: string
  allowed: string
  repaired: Explained
  unsupported: Explained
  /** The details of `unavailable`. */
  storeStates: Names
  reasons: Record<RefusalReason, Explained>
}>({
  en: {
    allow: 'Allow this origin',
    allowed: 'Now allowed',
    repaired: ['Repaired field', 'Its value was too long or impossible. The rest of the record was kept.'],
    unsupported: [
      'Unsupported items',
      'Sentry’s SDKs also sent these in the last 24 hours. They are acknowledged and not stored, and no error is lost by that.',
    ],
    storeStates: { behind: 'behind', down: 'down' },
    reasons: {
      'unknown-project': [
        'Unknown project id',
        'A page names a project that does not exist. Check its data-project or DSN.',
      ],
      origin: ['Origin not allowed', 'This site is not among the project’s allowed origins.'],
      signature: [
        'Bad signature',
        'Pages renew it and send again. If this keeps rising, check that no proxy drops the wf-signature header.',
      ],
      'sentry-off': [
        'Sentry’s SDKs not accepted',
        'A Sentry SDK uses this project’s DSN. To take its errors, turn on “Sentry’s SDKs” in the project’s settings.',
      ],
      'sentry-key': [
        'Wrong Sentry key',
        'The DSN’s key is not this project’s. Copy the DSN again from the project’s settings.',
      ],
      'too-large': ['Upload too large', 'The whole upload was over the size limit.'],
      'too-deep': ['Nested too deeply', 'The upload holds objects nested past the limit.'],
      malformed: ['Malformed upload', 'The body could not be read. Check that no proxy changes it.'],
      'rate-limit': [
        'Rate limit',
        'One address sent too often to one project. Behind a proxy, name the proxy with --trust-proxy.',
      ],
      unavailable: [
        'Store unavailable',
        'The store was down or behind. Pages keep their records and send them again, but Sentry’s SDKs do not.',
      ],
      'not-a-record': ['Not a record', 'An entry of an upload was not an object. The others were kept.'],
      'unknown-type': ['Unknown record type', 'The script may be newer than this server.'],
      'missing-field': ['Missing field', 'A record lacks a field that its type needs. Check any beforeSend hook.'],
      'field-too-large': ['Field too large', 'A picture or replay chunk was over the size limit.'],
      'too-old': ['Too old', 'The record waited on the device for longer than records are accepted.'],
      'private-route': [
        'Private route',
        'The record came from an address that the project marks as private, and was dropped as intended.',
      ],
      paused: ['Collection off', 'The record was made while “Collect data” was off, and was dropped as intended.'],
      'disk-cap': [
        'Over the size cap',
        'The project had used up its share of --max-disk. The Status screen says what is refused now.',
      ],
      notice: [
        'Harmless notice',
        'The browser’s “ResizeObserver loop” notice is no error, and was dropped as intended.',
      ],
      ...shedReasons(
        {
          quota: [
            'Daily quota: ',
            'The project’s quota was nearly or wholly used. These records were shed for good. Raise the quota in its settings.',
          ],
          spike: [
            'Spike limit: ',
            'Too much of the project’s daily quota was used within one hour. These records were shed for good.',
          ],
        },
        { errors: 'errors', other: 'others', clicks: 'clicks', repeats: 'repeats' },
      ),
    },
  },
  zh: {
    allow: '允许该来源',
    allowed: '现已允许',
    repaired: ['字段已修正', '该字段的值过长或不合理，记录的其余部分已保留。'],
    unsupported: [
      '不支持的条目',
      '最近 24 小时内 Sentry SDK 还发送了以下内容。它们已被确认但不会存储，错误上报不受影响。',
    ],
    storeStates: { behind: '处理不及', down: '无法连接' },
    reasons: {
      'unknown-project': ['项目 ID 不存在', '有页面使用了不存在的项目，请检查其 data-project 或 DSN。'],
      origin: ['来源未获允许', '该站点不在项目允许的来源之中。'],
      signature: ['签名无效', '页面会自动更新签名并重发。若持续增加，请检查代理是否丢弃了 wf-signature 请求头。'],
      'sentry-off': [
        '未开启 Sentry SDK 接入',
        '有 Sentry SDK 在使用本项目的 DSN。如需接收其错误，请在项目设置中开启“Sentry SDK”。',
      ],
      'sentry-key': ['Sentry 密钥不符', 'DSN 中的密钥不属于本项目，请从项目设置中重新复制 DSN。'],
      'too-large': ['上报过大', '整次上报超出了大小限制。'],
      'too-deep': ['嵌套过深', '上报中对象的嵌套层数超出了限制。'],
      malformed: ['格式错误', '无法解析上报内容，请检查代理是否改动了它。'],
      'rate-limit': ['触发限流', '同一地址向同一项目上报过于频繁。若部署在代理之后，请用 --trust-proxy 指定该代理。'],
      unavailable: ['存储不可用', '存储当时不可用或处理不及。页面会保留记录并稍后重发，但 Sentry SDK 不会。'],
      'not-a-record': ['不是有效记录', '上报中有一项不是对象，其余记录已保留。'],
      'unknown-type': ['未知的记录类型', '脚本的版本可能比服务器更新。'],
      'missing-field': ['缺少字段', '记录缺少该类型必需的字段，请检查 beforeSend 钩子。'],
      'field-too-large': ['字段过大', '截图或回放片段超出了大小限制。'],
      'too-old': ['记录过旧', '该记录在设备上滞留的时间超过了接收期限。'],
      'private-route': ['私密路由', '记录来自项目标记为私密的地址，已按预期丢弃。'],
      paused: ['采集已关闭', '该记录产生于“采集数据”关闭期间，已按预期丢弃。'],
      'disk-cap': ['超出容量上限', '该项目已用完它在 --max-disk 中的份额。当前拒收的内容见“运行状态”。'],
      notice: ['无害提示', '浏览器的“ResizeObserver loop”提示并非错误，已按预期丢弃。'],
      ...shedReasons(
        {
          quota: ['每日配额：', '项目的配额即将或已经用完，这些记录已丢弃且不会重发。可在项目设置中提高配额。'],
          spike: ['突增保护：', '项目在一小时内用掉了过多的每日配额，这些记录已丢弃且不会重发。'],
        },
        { errors: '错误', other: '其他记录', clicks: '点击', repeats: '重复错误' },
      ),
    },
  },
})
