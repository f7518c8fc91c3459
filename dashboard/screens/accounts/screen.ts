import { TeamOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Accounts', zh: '账号与令牌' },
  icon: TeamOutlined,
  parent: 'settings',
  order: 30,
  access: 'installation',
  scope: 'none',
  routes: [{ path: 'accounts', load: () => import('./AccountsPage.js') }],
} satisfies Screen
