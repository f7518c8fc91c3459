import { defineMessages } from '../../kit/messages.js'

export const useText = defineMessages({
  en: {
    noMistakes: 'There are no mistakes in the website content.',
    mistakes: (count: number, shown: string) =>
      `The website content has ${shown} ${count === 1 ? 'mistake' : 'mistakes'}.`,
    problems: 'Website content to check',
    problemsHint: 'Each entry goes a few seconds after its file is mended. Items in a list are counted from 1.',
    onlyFirst: (count: string) => ` The first ${count} are shown, and “npx watchpost check-content” lists them all.`,
    whereAndWhat: 'Where, what to do, and what visitors see',
    mistake: 'Mistake',
    note: 'Note',
    line: (line: number) => `line ${line}`,
    thisLine: 'This line ',
    thisFile: 'This file ',
    scheduled: 'Scheduled on the website',
    scheduledHint: (zone: string) => `Each appears when its day begins in ${zone}. Check that the year is right.`,
    appearsOn: 'Appears on',
    item: 'Item',
  },
  zh: {
    noMistakes: '网站内容没有错误。',
    mistakes: (_, shown) => `网站内容有 ${shown} 处错误。`,
    problems: '待检查的网站内容',
    problemsHint: '改正并保存后，提示会在几秒内消失。方括号中的数字表示列表的第几项。',
    onlyFirst: (count) => `这里只列出前 ${count} 条，运行“npx watchpost check-content --lang zh”可查看全部。`,
    whereAndWhat: '位置、改法和影响',
    mistake: '错误',
    note: '提醒',
    line: (line) => `第 ${line} 行`,
    thisLine: '这一行',
    thisFile: '这个文件',
    scheduled: '定时发布的网站内容',
    scheduledHint: (zone) => `将在当天零点（${zone}）自动发布，请留意年份是否写对。`,
    appearsOn: '发布日期',
    item: '内容',
  },
})
