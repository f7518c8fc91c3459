import { ThunderboltOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Performance', zh: '性能' },
  icon: ThunderboltOutlined,
  group: 'monitor',
  order: 60,
  scope: 'full',
  routes: [{ path: 'performance', load: () => import('./PerformancePage.js') }],
} satisfies Screen
