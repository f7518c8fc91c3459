import { PlayCircleOutlined } from '@ant-design/icons'
import type { Screen } from '../../kit/screen.js'

export default {
  title: { en: 'Replays', zh: '会话回放' },
  icon: PlayCircleOutlined,
  group: 'sessions',
  order: 20,
  scope: 'full',
  routes: [
    { path: 'replays', load: () => import('./ReplaysPage.js') },
    { path: 'replays/:replayId', load: () => import('./ReplayPage.js'), scope: 'project' },
  ],
} satisfies Screen
