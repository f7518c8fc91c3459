import { RocketOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Releases', zh: '版本对比' },
  icon: RocketOutlined,
  group: 'monitor',
  order: 30,
  scope: 'full',
  routes: [{ path: 'releases', load: () => import('./ReleasesPage.js') }],
} satisfies Screen
