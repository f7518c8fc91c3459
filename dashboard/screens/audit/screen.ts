import { AuditOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Audit log', zh: '审计日志' },
  icon: AuditOutlined,
  parent: 'settings',
  order: 40,
  access: 'admin',
  scope: 'none',
  routes: [{ path: 'audit', load: () => import('./AuditPage.js') }],
} satisfies Screen
