import { defineMessages } from '../messages.js'

export const usePeopleText = defineMessages({
  en: {
    timeline: 'Timeline',
    failures: 'Failures',
    userNamed: (id: string) => `User ${id}`,
    visitorNamed: (key: string) => `Visitor ${key}`,
    erase: {
      labels: { session: 'Erase this visit', person: 'Erase this person', page: 'Erase…' },
      questions: {
        session: 'Erase this visit?',
        person: 'Erase everything about this person?',
        page: 'Erase this page’s records in this period?',
      },
      counts: (records: string, replays: string, pictures: string) =>
        `Records: ${records}. Replays: ${replays}. Pictures: ${pictures}.`,
      warning:
        'Heat-map snapshots, debug state and their errors’ text in issues and alert history go too. This cannot be undone, and goes in the audit log.',
      cannot: 'What erasing cannot do',
      limits: [
        'A tab that is still open, or a later visit, reports again.',
        'Backups keep their contents, and restoring one brings the records back.',
        'Alert messages already sent, exported files and your team’s notes stay as they are.',
      ],
      confirm: 'Erase',
      done: 'Erased',
      pageTitle: 'Erase a page’s records',
      pageHint: 'For a page that showed something sensitive. To erase one visit or person, open their timeline.',
      pageHelp: 'A path or a whole address. /orders/1 covers every page counted as /orders/:id.',
      from: 'From',
      to: 'To',
    },
  },
  zh: {
    timeline: '用户时间线',
    failures: '故障',
    userNamed: (id) => `用户 ${id}`,
    visitorNamed: (key) => `访客 ${key}`,
    erase: {
      labels: { session: '删除本次访问', person: '删除该用户数据', page: '删除…' },
      questions: {
        session: '删除本次访问的数据？',
        person: '删除该用户的全部数据？',
        page: '删除该页面在这段时间的记录？',
      },
      counts: (records, replays, pictures) => `共 ${records} 条记录、${replays} 段回放、${pictures} 张截图。`,
      warning:
        '热力图快照、调试数据，以及问题和告警历史中来自这些记录的错误信息将一并删除。此操作无法撤销，并会记入审计日志。',
      cannot: '删除无法做到的',
      limits: [
        '仍然打开的标签页或之后的访问，会再次上报。',
        '备份中的内容不会改变，恢复备份会带回这些记录。',
        '已发出的告警消息、已导出的文件和团队写下的备注保持原样。',
      ],
      confirm: '永久删除',
      done: '已删除',
      pageTitle: '删除某个页面的记录',
      pageHint: '适用于页面误展示了敏感内容的情况。如需删除某次访问或某位用户，请打开其时间线。',
      pageHelp: '填写路径或完整地址。/orders/1 将涵盖所有归为 /orders/:id 的页面。',
      from: '开始',
      to: '结束',
    },
  },
})
