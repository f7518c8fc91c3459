import { DashboardOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Overview', zh: '概览' },
  icon: DashboardOutlined,
  group: 'monitor',
  order: 10,
  scope: 'full',
  routes: [{ path: 'overview', load: () => import('./OverviewPage.js') }],
} satisfies Screen
