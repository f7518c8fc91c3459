import { RetweetOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Retention', zh: '留存分析' },
  icon: RetweetOutlined,
  group: 'analytics',
  order: 40,
  scope: 'full',
  routes: [{ path: 'retention', load: () => import('./RetentionPage.js') }],
} satisfies Screen
