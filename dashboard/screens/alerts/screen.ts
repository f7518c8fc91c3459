import { BellOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Alerts', zh: '告警' },
  icon: BellOutlined,
  group: 'monitor',
  order: 80,
  scope: 'project',
  routes: [{ path: 'alerts', load: () => import('./AlertsPage.js') }],
} satisfies Screen
