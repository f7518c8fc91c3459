import { expect, test } from 'vitest'
import { CHROME, IPHONE } from '../../tests/support/wire.js'
import { deviceOf } from './device.js'

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)'
const android = (more: string, model = 'V2227A') =>
  `Mozilla/5.0 (Linux; Android 13; ${model}; wv) ${WEBKIT} Version/4.0 Chrome/116.0.0.0 Mobile Safari/537.36 ${more}`

test.each([
  [CHROME, { browserName: 'Chrome', os: 'Windows 10', platform: 'desktop', deviceName: 'PC' }],
  [IPHONE, { browserName: 'Safari', browserVersion: '18.1', os: 'iOS 18.1', platform: 'mobile', deviceName: 'iPhone' }],
  [
    android('MMWEBID/1 MicroMessenger/8.0.50.2701(0x28003255) WeChat/arm64'),
    { browserName: 'WeChat', system: 'Android' },
  ],
  [android('wxwork/4.1.20 MicroMessenger/7.0.1'), { browserName: 'WeCom' }],
  [android('MQQBrowser/6.2 V1_AND_SQ_8.9.85_4766_YYB_D QQ/8.9.85.12820 NetType/WIFI'), { browserName: 'QQ' }],
  [android('AliApp(DingTalk/7.5.0) com.alibaba.android.rimet/1'), { browserName: 'DingTalk' }],
  [android('T7/13.52 SP-engine/2.91.0 baiduboxapp/13.52.0.10 (Baidu; P1 13)'), { browserName: 'Baidu App' }],
  [android('', 'CUBOT_X30'), { system: 'Android', platform: 'mobile' }],
  [android('HuaweiBrowser/14.0.5.302', 'HarmonyOS; NOH-AN00'), { browserName: 'Huawei Browser', os: 'HarmonyOS' }],
  [
    `Mozilla/5.0 (Phone; OpenHarmony 5.0) ${WEBKIT} Chrome/114.0.0.0 Safari/537.36 ArkWeb/4.1.6.1 Mobile`,
    { os: 'HarmonyOS 5.0', platform: 'mobile' },
  ],
])('a person uses %s', (userAgent, expected) => {
  expect(deviceOf(userAgent)).toMatchObject({ ...expected, isBot: false })
})

test.each([
  CHROME.replace('Chrome/', 'HeadlessChrome/'),
  'Mozilla/5.0 (compatible; Baiduspider-render/2.0)',
  'Mozilla/5.0 (compatible; Googlebot/2.1)',
  android('(compatible; Bytespider)'),
  android('MicroMessenger/8.0.1 mpcrawler'),
])('a bot uses %s', (userAgent) => {
  expect(deviceOf(userAgent).isBot).toBe(true)
})

test('no user agent is no fault', () => {
  expect(deviceOf('')).toMatchObject({ browserName: 'Other', os: 'Other', platform: 'other' })
})
