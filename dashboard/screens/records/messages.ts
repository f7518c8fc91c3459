import { defineMessages } from '../../kit/messages.js'

export const useText = defineMessages({
  en: {
    title: 'Live records',
    live: 'Live',
    searchHint: 'Search messages, addresses and users',
    type: 'Type',
    allTypes: 'All types',
    session: 'Session',
    visitor: 'Visitor',
    view: 'Page view',
    target: 'About',
    failedOnly: 'Failures only',
    noMatch: 'No record in this period matches',
  },
  zh: {
    title: '实时记录',
    live: '实时刷新',
    searchHint: '搜索错误信息、地址或用户',
    type: '类型',
    allTypes: '全部类型',
    session: '会话',
    visitor: '访客',
    view: '页面浏览',
    target: '对象',
    failedOnly: '仅看故障',
    noMatch: '这段时间没有符合条件的记录',
  },
})
