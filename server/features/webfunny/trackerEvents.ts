/** Their tracker's events in our model. An event has no type: only its point id tells its kind. */
import type { WebfunnySettings } from '../../../protocol/admin.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { CLICK_POINT, HEARTBEAT_POINT, MOUSE_STAY_POINT, PAGE_VIEW_POINT } from '../../../protocol/points.js'
import { unwrap, unwrapNumber, type Raw } from './layers.js'

const OUR_POINTS = {
  browsing: String(PAGE_VIEW_POINT),
  click: CLICK_POINT,
  mouseStop: MOUSE_STAY_POINT,
  heatBeat: HEARTBEAT_POINT,
}

/** What our model has a place for, or the collector works out by itself. Every other field stays in `fields`. */
const PLACED =
  /^(projectId|pointId|we(HappenTime|CustomerKey|SessionId|UserId|Nickname|UserType|UserLabel|Remark|Path|FullPath|AccessAddress|NewStatus|DeviceName|DeviceId|Platform|System|Os|BrowserName|BrowserInfo|SdkVersion|FirstStepDay|Relation\w+))$/

/** An event of a point picked on the page has one layer less on some fields. */
function layersOf(field: string, isVisual: boolean): number {
  const usual = field === 'weFullPath' ? 2 : 1
  return isVisual && /^(replacePointIdKey|weTitle|weXPath|weFullPath)$/.test(field) ? usual - 1 : usual
}

/** With `countViews` off, a page view is kept as an ordinary event. */
export function translateEvent(raw: Raw, { points = {} }: WebfunnySettings, countViews: boolean): Raw {
  const isVisual = 'replacePointIdKey' in raw
  const text = (field: string): string | undefined => unwrap(raw[field], layersOf(field, isVisual))
  const kinds = Object.keys(OUR_POINTS) as (keyof typeof OUR_POINTS)[]
  const kind = kinds.find((name) => points[name] !== undefined && String(points[name]) === unwrap(raw.pointId, 0))

  const fields = Object.fromEntries(
    Object.entries(raw)
      .filter(([name]) => !PLACED.test(name))
      .map(([name, value]) => [name, typeof value === 'string' ? (text(name) ?? 'undefined') : value]),
  )
  if (kind === 'click' || kind === 'mouseStop') {
    const pointer = { xPath: fields.weXPath, text: fields.innerText, width: fields.weScrollWidth }
    Object.assign(fields, Object.fromEntries(Object.entries(pointer).filter(([, value]) => value !== undefined)))
  }
  if (kind === 'heatBeat') fields.stayTime = (unwrapNumber(raw.stayTime) ?? 0) * SECOND_MS

  const ours = kind ? OUR_POINTS[kind] : unwrap(raw.pointId, 0)
  const isUncountedView = ours === OUR_POINTS.browsing && !countViews
  const referrer = text('weWebsitSource') ?? text('weLastPagePath')
  return {
    type: 'EVENT',
    pointId: raw.pointId,
    countsAs: isUncountedView ? `webfunny:${unwrap(raw.pointId, 0)}` : kind && ours,
    fields,
    happenTime: unwrapNumber(raw.weHappenTime),
    customerKey: raw.weCustomerKey,
    sessionId: raw.weSessionId,
    completeUrl: text('weAccessAddress') ?? text('weFullPath') ?? text('wePath'),
    userId: text('weUserId'),
    nickname: text('weNickname'),
    userType: text('weUserType'),
    userLabel: text('weUserLabel'),
    remark: text('weRemark'),
    pageTitle: text('wePageTitle') ?? text('weTitle'),
    referrer: referrer === 'none' ? '' : referrer,
    newStatus: raw.weNewStatus === 1 ? 'new' : 'returning',
  }
}
