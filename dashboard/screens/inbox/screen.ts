import { InboxOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Misconduct reports', zh: '举报收件箱' },
  icon: InboxOutlined,
  group: 'manage',
  order: 40,
  roles: ['compliance'],
  scope: 'none',
  routes: [
    { path: 'inbox', load: () => import('./InboxPage.js') },
    { path: 'inbox/:complaintId', load: () => import('./ComplaintPage.js') },
  ],
} satisfies Screen
