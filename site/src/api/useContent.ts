import { CONTENT_PREFIX, type ContentCalls, type ContentPath } from '../../../protocol/content.js'
import { useLoad, type Load } from '../loading/useLoad.js'
import { request } from './http.js'

export async function getContent<Path extends ContentPath>(
  path: Path,
  params?: ContentCalls[Path]['params'],
): Promise<ContentCalls[Path]['data']> {
  return (await request<ContentCalls[Path]['data']>(CONTENT_PREFIX + path, { query: { ...params } })).data
}

export function useContent<Path extends ContentPath>(
  path: Path,
  params?: ContentCalls[Path]['params'],
): Load<ContentCalls[Path]['data']> {
  return useLoad(JSON.stringify([path, params]), () => getContent(path, params))
}
