import { BorderOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'White screens', zh: '白屏' },
  icon: BorderOutlined,
  group: 'monitor',
  order: 70,
  scope: 'full',
  routes: [
    { path: 'white-screens', load: () => import('./WhiteScreensPage.js') },
    { path: 'white-screens/:groupId', load: () => import('./GroupPage.js') },
  ],
} satisfies Screen
