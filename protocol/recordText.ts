/** Records in words, alike on a screen and in the text that is copied from one. */
import type { RecordFields, RecordType } from './records.js'
import type { Labels } from './reports/dimensions.js'

export const RECORD_TYPE_NAMES: Record<keyof Labels, Record<RecordType, string>> = {
  en: {
    CUSTOMER_PV: 'Page view',
    PAGE_LOAD: 'Page load',
    CUS_LEAVE: 'Leave',
    JS_ERROR: 'JS error',
    HTTP_LOG: 'Request',
    RESOURCE_LOAD: 'Resource',
    ELE_BEHAVIOR: 'Click',
    SCREEN_SHOT: 'Screenshot',
    VIDEOS_EVENT: 'Replay',
    WEB_VITAL: 'Web Vital',
    CSP_VIOLATION: 'CSP',
    WHITE_SCREEN: 'White screen',
    CONSOLE_LOG: 'Console',
    BREADCRUMB: 'Breadcrumb',
    SESSION: 'Session',
    EVENT: 'Event',
  },
  zh: {
    CUSTOMER_PV: '页面浏览',
    PAGE_LOAD: '页面加载',
    CUS_LEAVE: '离开',
    JS_ERROR: 'JS 错误',
    HTTP_LOG: '接口请求',
    RESOURCE_LOAD: '资源错误',
    ELE_BEHAVIOR: '点击',
    SCREEN_SHOT: '截图',
    VIDEOS_EVENT: '回放',
    WEB_VITAL: '性能指标',
    CSP_VIOLATION: 'CSP 违规',
    WHITE_SCREEN: '白屏',
    CONSOLE_LOG: '控制台',
    BREADCRUMB: '自定义步骤',
    SESSION: '会话',
    EVENT: '事件',
  },
}

export function errorText({ errorName, errorMessage }: RecordFields['JS_ERROR']): string {
  return errorName && !errorMessage.includes(errorName) ? `${errorName}: ${errorMessage}` : errorMessage
}
