import { BugOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Issues', zh: '问题' },
  icon: BugOutlined,
  group: 'monitor',
  order: 20,
  scope: 'full',
  routes: [
    { path: 'issues', load: () => import('./IssuesPage.js') },
    { path: 'issues/:issueId', load: () => import('./IssuePage.js') },
  ],
} satisfies Screen
