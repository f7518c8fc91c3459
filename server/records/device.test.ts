import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CHROME, IPHONE } from '../../tests/support/wire.js'
import { deviceOf } from './device.js'

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)'
const android = (more: string, model = 'V2227A') =>
  `Mozilla/5.0 (Linux; Android 13; ${model}; wv) ${WEBKIT} Version/4.0 Chrome/116.0.0.0 Mobile Safari/537.36 ${more}`

const browser = (model: string, mobile = 'Mobile ') =>
  `Mozilla/5.0 (Linux; Android 10; ${model}) ${WEBKIT} Chrome/140.0.0.0 ${mobile}Safari/537.36`
const iosApp = (more: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 ${more}`
const harmony = (form: string) => `Mozilla/5.0 (${form}; OpenHarmony 5.1) ${WEBKIT} Chrome/114.0.0.0 Safari/537.36`
const MAC = CHROME.replace('Windows NT 10.0; Win64; x64', 'Macintosh; Intel Mac OS X 10_15_7')
const LINUX = CHROME.replace('Windows NT 10.0; Win64; x64', 'X11; Linux x86_64')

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
  iosApp('(compatible; Google-InspectionTool/1.0)'),
  iosApp('baiduboxapp/13.1 Baiduspider-render/2.0'),
  `${browser('moto g power (2022)')} Chrome-Lighthouse`,
  `${browser('Nexus 5X')} PTST/240301.1`,
  'Sogou web spider/4.0',
  'Pinterestbot/1.0',
  'facebookexternalhit/1.1',
  'python-requests/2.32',
])('a bot uses %s', (userAgent) => {
  expect(deviceOf(userAgent).isBot).toBe(true)
})

test('no user agent is no fault', () => {
  expect(deviceOf('')).toMatchObject({ browserName: 'Other', os: 'Other', platform: 'other' })
})

test.each([
  [android('', 'PGT-AN10 Build/HONORPGT-AN10'), 'PGT-AN10', 'mobile'],
  [android('', '23127PN0CC Build/UKQ1.230804.001'), '23127PN0CC', 'mobile'],
  [browser('zh-cn; Redmi Note 12 Pro Build/TP1A'), 'Redmi Note 12 Pro', 'mobile'],
  [browser('zh-Hans-CN; PJD110 Build/UKQ1'), 'PJD110', 'mobile'],
  [browser('SAMSUNG SM-A546B'), 'SM-A546B', 'mobile'],
  [browser('moto g(7) power'), 'moto g(7) power', 'mobile'],
  [browser('HarmonyOS; ALN-AL00; HMSCore 6.13.0.302'), 'ALN-AL00', 'mobile'],
  [browser('K'), 'Android', 'mobile'],
  [browser('K', ''), 'Android', 'tablet'],
  ['Mozilla/5.0 (Android 14; Mobile; rv:142.0) Gecko/142.0 Firefox/142.0', 'Android', 'mobile'],
  ['Mozilla/5.0 (Android 14; Tablet; rv:142.0) Gecko/142.0 Firefox/142.0', 'Android', 'tablet'],
  [browser('HarmonyOS; DBY-W09; HMSCore 6.13.0.302'), 'DBY-W09', 'tablet'],
  [android('', 'AGM3-W09HN Build/HONORAGM3-W09HN'), 'AGM3-W09HN', 'tablet'],
  [browser('HUAWEI MRX-AL09'), 'MRX-AL09', 'tablet'],
  [browser('HarmonyOS; NEW-AL00', ''), 'NEW-AL00', 'tablet'],
  [android('', 'SM-X710'), 'SM-X710', 'tablet'],
  [android('', 'Lenovo TB-J606F'), 'Lenovo TB-J606F', 'tablet'],
  [android('', 'MI PAD 4'), 'MI PAD 4', 'tablet'],
  [harmony('Tablet'), 'HarmonyOS', 'tablet'],
  [harmony('PC'), 'PC', 'desktop'],
  [IPHONE.replace('iPhone; CPU iPhone', 'iPad; CPU'), 'iPad', 'tablet'],
  [MAC, 'Mac', 'desktop'],
  [browser('BRAVIA 4K GB Build/PTT1', ''), 'BRAVIA 4K GB', 'other'],
])('%s is the %s, a %s', (userAgent, deviceName, platform) => {
  expect(deviceOf(userAgent)).toMatchObject({ deviceName, platform, isBot: false })
})

test.each([
  [android('AliApp(AP/10.5.60) AlipayClient/10.5.60 UCBS/3.22'), 'Alipay', '10.5.60'],
  [android('UWS/3.22 AliApp(TB/10.31.0) UCBS/2.11 WindVane/8.5.0'), 'Taobao', '10.31.0'],
  [`jdapp;android;12.3.1;;;appBuild/99037;${android('')}`, 'JD', '12.3.1'],
  [android('aweme_280500 JsSdk/1.0 AppName/aweme app_version/28.5.0'), 'Douyin', '28.5.0'],
  [android('trill_370001 AppName/trill app_version/37.0.1'), 'TikTok', '37.0.1'],
  [iosApp('musical_ly_36.1.0 JsSdk/2.0'), 'TikTok', '36.1.0'],
  [android('NewsArticle/9.5.2 NetType/wifi'), 'Toutiao', '9.5.2'],
  [iosApp('qqnews/7.3.10'), 'Tencent News', '7.3.10'],
  [iosApp('discover/8.26 (iPhone; iOS 17.5; Scale/3.00)'), 'Xiaohongshu', '8.26'],
  [iosApp('Weibo (iPhone15,2__weibo__14.1.0__iphone__os17.5)'), 'Weibo', '14.1.0'],
  [iosApp('Lark/7.10.6 LarkLocale/zh_CN'), 'Feishu', '7.10.6'],
  [android('tieba/12.50.1 baiduboxapp/13.0'), 'Baidu Tieba', '12.50.1'],
  [android('[FB_IAB/FB4A;FBAV/480.0.0.54.88;]'), 'Facebook', '480.0.0.54.88'],
  [android('[FB_IAB/Orca-Android;FBAV/470.0;]'), 'Messenger', ''],
  [iosApp('Instagram 340.0.2 (iPhone15,2; iOS 17_5; en_GB)'), 'Instagram', '340.0.2'],
  [iosApp('Safari Line/14.9.0'), 'Line', '14.9.0'],
  // The names that earlier records have.
  [`${CHROME} Edg/140.0.1`, 'Microsoft Edge', '140.0.1'],
  [browser('K').replace('Chrome', 'SamsungBrowser/26.0 Chrome'), 'Samsung Internet for Android', '26.0'],
  [android('MQQBrowser/14.5'), 'QQ Browser', '14.5'],
  [android('UCBrowser/16.3.5'), 'UC Browser', '16.3.5'],
  [android(''), 'Chrome', '116.0.0.0'],
  [android('').replace('; wv', ''), 'Chrome', '116.0.0.0'],
  [iosApp(''), 'Safari', ''],
])('%s is a person in %s %s', (userAgent, browserName, browserVersion) => {
  expect(deviceOf(userAgent)).toMatchObject({ browserName, browserVersion, isBot: false })
})

test.each([
  android('SohuNews/7.1.0'),
  android('SogouSearch Android1.0 version3.0'),
  iosApp('NewsApp/105.1 Channel/download'),
  browser('Discovery 3'),
])('the name of an app or a phone makes no bot of %s', (userAgent) => {
  expect(deviceOf(userAgent).isBot).toBe(false)
})

test.each([
  [browser('K'), { model: 'Pixel 9', platformVersion: '15.0.0' }, { deviceName: 'Pixel 9', os: 'Android 15' }],
  [browser('K'), {}, { deviceName: 'Android', os: 'Android 10' }],
  [browser('K'), { model: 'BAH3-W59' }, { platform: 'tablet' }],
  [LINUX, { model: 'SM-X910', platformVersion: '14.0.0' }, { os: 'Android 14', platform: 'tablet' }],
  [LINUX, { platformVersion: '6.8.0' }, { os: 'Linux', platform: 'desktop' }],
  [CHROME, { platformVersion: '12.0.0' }, { os: 'Windows 10' }],
  [CHROME, { model: 'Surface', platformVersion: '13.0.0' }, { os: 'Windows 11', deviceName: 'PC' }],
  [MAC, { platformVersion: '15.1.0' }, { os: 'macOS 15.1' }],
  [IPHONE, { model: 'Pixel 9', platformVersion: '15.0.0' }, { deviceName: 'iPhone', os: 'iOS 18.1' }],
])('%s with the hints %o', (userAgent, hints, expected) => {
  expect(deviceOf(userAgent, hints)).toMatchObject(expected)
})

test('any text gives a device with every name filled', () => {
  const words = ['Android 9', '; ', '(', ')', ' Build/', 'OpenHarmony', 'X11; Linux', 'Mobile', 'Safari/', 'Line/']
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.string(), fc.constantFrom(...words)), { maxLength: 30 }), (pieces) => {
      const { browserName, system, os, deviceName } = deviceOf(pieces.join(''))
      expect([browserName, system, os, deviceName]).not.toContain('')
    }),
    { seed: 1, numRuns: 500 },
  )
})
