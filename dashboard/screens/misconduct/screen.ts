import { InboxOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Misconduct reports', zh: '举报收件箱' },
  icon: InboxOutlined,
  group: 'manage',
  order: 40,
  access: 'compliance',
  scope: 'none',
  routes: [
    { path: 'inbox', load: () => import('./ReportsPage.js') },
    { path: 'inbox/:reportId', load: () => import('./ReportPage.js') },
  ],
} satisfies Screen
