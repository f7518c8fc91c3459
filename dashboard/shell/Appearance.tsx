import { MoonOutlined, SunOutlined } from '@ant-design/icons'
import { Dropdown } from 'antd'
import type { ReactNode } from 'react'
import { languagePreference, useLanguage } from '../kit/messages.js'
import { themePreference, useThemeMode, type ThemeChoice } from '../kit/theme.js'
import { useText } from './messages.js'

/** The language and theme switches. */
export function Appearance(): ReactNode {
  const text = useText()
  const other = useLanguage() === 'zh' ? 'en' : 'zh'
  const choice = themePreference.useValue()
  const mode = useThemeMode()
  const items = Object.entries(text.themes).map(([key, label]) => ({ key, label }))

  return (
    <div className="appearance">
      <button
        type="button"
        className="quiet-button"
        lang={other}
        aria-label={other === 'zh' ? '中文' : 'English'}
        onClick={() => languagePreference.set(other)}
      >
        {other === 'zh' ? '中' : 'EN'}
      </button>
      <Dropdown
        trigger={['click']}
        menu={{ items, selectedKeys: [choice], onClick: ({ key }) => themePreference.set(key as ThemeChoice) }}
      >
        <button type="button" className="quiet-button" aria-label={text.theme}>
          {mode === 'dark' ? <MoonOutlined aria-hidden /> : <SunOutlined aria-hidden />}
        </button>
      </Dropdown>
    </div>
  )
}
