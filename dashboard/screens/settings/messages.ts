import { DASHBOARD_PROJECT_ID, DEFAULT_PROJECT_ID, SITE_PROJECT_ID } from '../../../protocol/projectId.js'
import { SPIKE_PERCENT } from '../../../protocol/quota.js'
import { defineMessages, type Names } from '../../kit/messages.js'

export const useText = defineMessages({
  en: {
    title: 'Project settings',
    projectId: 'Project id',
    example: (value: string) => `For example: ${value}`,
    between: (min: number, max: number) => `Enter a number from ${min} to ${max}`,
    general: 'General',
    collection: 'Collection',
    reach: 'The agent picks up a change by the next page load.',
    calls: 'Which requests have failed',
    callsHint: (size: string) =>
      `If your API tells of a failure inside HTTP 200, say how. The browser judges each JSON reply of up to ${size} characters. Leave the first four boxes empty for no rule.`,
    privacy: 'Privacy',
    tighten: 'These can tighten what a page has set, and never loosen it.',
    location: 'Location',
    tracing: 'Tracing',
    templates: {
      title: 'Links to your tools',
      hint: 'Each placeholder is replaced by its value. Leave a box empty for no link.',
      placeholders: 'Placeholders:',
      ticket: 'Adds “New ticket” to each issue. The body is the issue as Markdown, cut to fit a link.',
      trace: 'Makes each trace id a link. {from} and {to} are 15 minutes before and after it, in epoch milliseconds.',
      source:
        'Adds “View code” to mapped frames of your own code. An editor works too, as in vscode://file/home/me/shop/{file}:{line}. With {version}, an event that has none gets no link.',
    },
    goal: {
      hint: 'The event that counts as a conversion. With one, issues show an estimate of the conversions that they cost.',
      eventHint: 'Pick one that your pages send, or type its id.',
      valueHint: 'Optional. The event’s field that holds what a conversion is worth, such as the amount paid.',
      noValue: 'None',
      sent: (count: string, days: number) => `Received in the last ${days} days: ${count}`,
      unsent: (days: number) => `Not received in the last ${days} days. Estimates begin once pages send it.`,
      mean: (mean: string) => `Its mean in those events: ${mean}`,
      noNumbers: 'None of those events had a number in this field, so the value lost would be 0.',
      clear: 'Clear the goal',
    },
    quota: {
      hint: 'The most records that are stored in any 24 hours. As it fills, repeated errors are shed first, then clicks, then views and other records, and new errors last. What is shed is lost.',
      none: 'No quota',
      used: (stored: string, shed: string) => `In the last 24 hours: ${stored} stored, ${shed} shed.`,
      spike: `Any one hour may use ${SPIKE_PERCENT}% of the quota. Turn it off if most of a day’s visits come within a few hours.`,
    },
    hints: {
      location:
        'Country, region and city are worked out as records arrive. The visitor’s IP address is never stored. When off, new records get no location, and those already stored keep theirs.',
      origins:
        'One per line. Uploads from other sites are refused, and these never count as referrers. Leave it empty to allow all.',
      pathRules:
        'One per line, for paths or for hash routes like /#/article/:slug. Matching addresses count as one page or endpoint from now on, and saved funnels keep their figures. Numbers and ids are folded without a rule.',
      'settings.enabled':
        'When off, nothing more is stored. Open pages stop at their next upload, and ask again every ten minutes.',
      'settings.whiteScreen': 'Reports pages that stay blank while they are visible.',
      'settings.sampleRate':
        'Errors, requests, performance and replays come only from these. The tracker counts every visitor.',
      'settings.sampleDays': 'A visitor stays in or out for this long.',
      'settings.flushTicks': 'A tick is 200 ms, so 40 is 8 seconds.',
      'settings.ignoreErrors': 'One per line. An error whose message contains one of these is not sent.',
      'settings.ignoreUrls': 'One per line. A request or resource whose address contains one of these is not sent.',
      'settings.privateRoutes':
        'One per line. Nothing is collected on a page or request whose address contains one of these. The rest of the visit is, so the gap can show: where it must not, set sealedRoutes in the page.',
      'settings.httpBodies': 'Secrets with a known name or shape are masked in the browser, and again here.',
      'settings.bodyLimit': 'A body this long or longer is replaced by a marker.',
      'replay.mode': 'Inputs are masked, and private routes are never recorded.',
      'settings.trace': 'Lets you find a request in your back end’s traces. It goes to the page’s own origin.',
      'settings.traceOrigins': 'One per line. Each must allow the traceparent header in its CORS settings.',
      'settings.tracePaths':
        'One per line. Only requests whose path begins with one of these get the header. Leave it empty for all. A download that redirects to another origin can fail if it has the header.',
      'settings.apiResult.codeField': 'For a nested field, write result.code.',
      'settings.apiResult.successValues': 'Any other code is a failure.',
      'settings.apiResult.messageField': 'Optional. It goes into the issue’s title.',
      'settings.apiResult.urls':
        'One per line. The rule applies to addresses that contain one of these. Leave it empty for all.',
      'settings.expectedStatuses':
        'From now on, a request with one of these statuses is no failure. An error that the page leaves uncaught is still an issue.',
    },
    deleteProject: 'Delete project',
    deleteHint: 'Its records, funnels, tracked elements and alert rules are deleted too. This cannot be undone.',
    deleteNamed: (name: string) => `Delete “${name}”?`,
    usedBy: {
      [DEFAULT_PROJECT_ID]: 'Pages that name no project report to this one, and will be refused.',
      [SITE_PROJECT_ID]: 'The website reports to this project, and will no longer be monitored.',
      [DASHBOARD_PROJECT_ID]: 'This dashboard reports to this project, and will no longer be monitored.',
    } as Names,
    sentFrom: (origins: string) => `These sites sent it data in the last 24 hours, and will be refused: ${origins}`,
    typeId: (id: string) => `Type ${id} to confirm`,
  },
  zh: {
    title: '项目设置',
    projectId: '项目 ID',
    example: (value) => `例如：${value}`,
    between: (min, max) => `请输入 ${min} 到 ${max} 之间的数字`,
    general: '基本信息',
    collection: '采集',
    reach: '监控脚本最迟在页面下次加载时应用修改。',
    calls: '请求失败的判定',
    callsHint: (size) =>
      `如果接口在 HTTP 200 的响应里用业务码表示失败，请在此填写规则。不超过 ${size} 个字符的 JSON 响应会在浏览器中判定。前四项全部留空表示不使用规则。`,
    privacy: '隐私',
    tighten: '这里的设置只能收紧页面自身的设置，不能放宽。',
    location: '地域',
    tracing: '链路追踪',
    templates: {
      title: '跳转到其他工具',
      hint: '占位符会替换为实际的值。留空则不显示对应的链接。',
      placeholders: '可用占位符：',
      ticket: '在每个问题上显示“新建工单”。正文是该问题的 Markdown，过长时会截断。',
      trace: '让链路 ID 变成链接。{from} 和 {to} 是其前后各 15 分钟的毫秒时间戳。',
      source:
        '在自有代码已还原的调用栈帧上显示“查看源码”。也可以打开编辑器，例如 vscode://file/home/me/shop/{file}:{line}。使用 {version} 时，没有版本号的事件不显示链接。',
    },
    goal: {
      hint: '指定哪个事件算作一次转化。设置后，问题会显示估算的转化损失。',
      eventHint: '从页面上报的事件中选择，或直接输入事件 ID。',
      valueHint: '选填。事件中表示转化价值的字段，例如支付金额。',
      noValue: '不使用',
      sent: (count, days) => `最近 ${days} 天收到 ${count} 次`,
      unsent: (days) => `最近 ${days} 天没有收到该事件，页面上报后才会开始估算。`,
      mean: (mean) => `这些事件中的平均值：${mean}`,
      noNumbers: '这些事件中该字段都不是数字，损失金额将为 0。',
      clear: '清除目标',
    },
    quota: {
      hint: '任意 24 小时内最多保存的记录数。接近配额时，依次丢弃重复的错误、点击、浏览及其他记录，最后才是新的错误。丢弃的记录无法找回。',
      none: '不限',
      used: (stored, shed) => `最近 24 小时：已保存 ${stored} 条，已丢弃 ${shed} 条。`,
      spike: `任意一小时最多使用配额的 ${SPIKE_PERCENT}%。如果一天的访问集中在几个小时内，请关闭。`,
    },
    hints: {
      location:
        '在接收记录时识别国家或地区、省份和城市，不会保存访客的 IP 地址。关闭后新记录不再带有地域，已保存的记录不受影响。',
      origins: '每行一个。其他站点的上报会被拒收，这些站点也不会算作外部来源；留空表示不限制。',
      pathRules:
        '每行一条，也支持 /#/article/:slug 这样的哈希路由。此后匹配的地址将计为同一个页面或接口，已保存漏斗的数据不受影响。数字和 ID 无需规则即会自动归并。',
      'settings.enabled': '关闭后不再保存任何数据。已打开的页面在下次上报时停止，之后每十分钟重新询问一次。',
      'settings.whiteScreen': '上报处于可见状态却持续空白的页面。',
      'settings.sampleRate': '错误、请求、性能和回放只来自被抽中的访客；统计脚本仍覆盖全部访客。',
      'settings.sampleDays': '在此期间，访客是否被抽中保持不变。',
      'settings.flushTicks': '每个节拍 200 毫秒，40 即 8 秒。',
      'settings.ignoreErrors': '每行一条。错误信息包含其中任一片段时不上报。',
      'settings.ignoreUrls': '每行一条。请求或资源地址包含其中任一片段时不上报。',
      'settings.privateRoutes':
        '每行一条。页面或请求地址包含其中任一片段时不采集。访问的其余部分照常采集，因此能看出中间的空档；如果连空档也不能暴露，请在页面中设置 sealedRoutes。',
      'settings.httpBodies': '名称或格式可识别的敏感信息，会在浏览器和服务端各脱敏一次。',
      'settings.bodyLimit': '达到该长度的内容会被替换为标记。',
      'replay.mode': '输入内容会被遮蔽，私密路由不会被录制。',
      'settings.trace': '便于在后端链路中找到对应请求。默认只发往页面的同源地址。',
      'settings.traceOrigins': '每行一个。对方须在 CORS 设置中允许 traceparent 请求头。',
      'settings.tracePaths':
        '每行一个。只给路径以此开头的请求添加请求头；留空表示全部。会重定向到其他来源的下载请求，带上该请求头后可能失败。',
      'settings.apiResult.codeField': '嵌套字段写作 result.code。',
      'settings.apiResult.successValues': '其他业务码均视为失败。',
      'settings.apiResult.messageField': '选填，会显示在问题标题中。',
      'settings.apiResult.urls': '每行一条。规则只适用于包含其中任一片段的地址；留空表示全部。',
      'settings.expectedStatuses': '此后返回这些状态码的请求不计为失败；页面未捕获的异常仍会列为问题。',
    },
    deleteProject: '删除项目',
    deleteHint: '项目的记录、漏斗、埋点和告警规则将一并删除，且无法恢复。',
    deleteNamed: (name) => `删除“${name}”？`,
    usedBy: {
      [DEFAULT_PROJECT_ID]: '未指定项目的页面会上报到这里，删除后将被拒收。',
      [SITE_PROJECT_ID]: '官网正上报到该项目，删除后将不再受到监控。',
      [DASHBOARD_PROJECT_ID]: '本控制台正上报到该项目，删除后将不再受到监控。',
    },
    sentFrom: (origins) => `以下站点在最近 24 小时内上报过数据，删除后将被拒收：${origins}`,
    typeId: (id) => `请输入 ${id} 以确认`,
  },
})
