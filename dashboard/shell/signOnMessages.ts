import type { SsoRefusal } from '../../protocol/sso.js'
import { defineMessages } from '../kit/messages.js'

interface SignOnMessages {
  signOn: string
  signInWith(provider: string): string
  orPassword: string
  refusals: Record<SsoRefusal, string>
}

export const useSignOnText = defineMessages<SignOnMessages>({
  en: {
    signOn: 'Use single sign-on',
    signInWith: (provider) => `Continue with ${provider}`,
    orPassword: 'or use a password',
    refusals: {
      domain: 'That account is not at a domain that is allowed here. Try again with your work account.',
      group: 'That account is not in a group that is allowed here. Ask an admin to add you, or try another account.',
      unverified:
        'The identity provider did not confirm your e-mail address. Verify it there and try again, or ask an admin.',
      'name-taken': 'Another account here already has your name. If it is yours, use its password, or ask an admin.',
      cancelled: 'The sign-in was cancelled or declined at the identity provider.',
      expired: 'This sign-in has expired, was already used, or was begun in another browser. Please try again.',
      unavailable: 'The identity provider is not available just now. Try again later. Passwords still work.',
      throttled: 'Too many sign-ins have come from your network. Try again in a minute.',
      failed: 'Single sign-on could not be completed. An admin can find the cause in the server’s log.',
    },
  },
  zh: {
    signOn: '使用单点登录',
    signInWith: (provider) => `使用 ${provider} 登录`,
    orPassword: '或使用密码',
    refusals: {
      domain: '该账号不属于允许登录的域名，请换用工作账号重试。',
      group: '该账号不在允许登录的用户组中，请联系管理员添加，或换一个账号。',
      unverified: '身份提供方未确认你的邮箱。请先在那里完成验证再重试，或联系管理员。',
      'name-taken': '这里已有同名账号。如果是你本人的，请用它的密码登录，或联系管理员。',
      cancelled: '登录已在身份提供方取消或被拒绝。',
      expired: '本次登录已过期、已被使用，或是在其他浏览器中发起的，请重试。',
      unavailable: '身份提供方暂时不可用，请稍后重试。密码登录不受影响。',
      throttled: '来自你所在网络的登录请求过多，请一分钟后再试。',
      failed: '单点登录未能完成，管理员可在服务器日志中查看原因。',
    },
  },
})
