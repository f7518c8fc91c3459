import { App, ConfigProvider, theme, type ThemeConfig } from 'antd'
import enGB from 'antd/es/locale/en_GB.js'
import zhCN from 'antd/es/locale/zh_CN.js'
import { useMemo, type ReactNode } from 'react'
import { useLanguage } from '../kit/messages.js'
import { PALETTES, useDocumentTheme, useMediaQuery, useThemeMode } from '../kit/theme.js'

function antdTheme(mode: 'light' | 'dark', motion: boolean): ThemeConfig {
  const palette = PALETTES[mode]
  return {
    algorithm: mode === 'dark' ? theme.darkAlgorithm : theme.defaultAlgorithm,
    token: {
      colorPrimary: palette.accent,
      colorLink: palette.accent,
      colorLinkHover: palette.text,
      colorInfo: palette.info,
      colorSuccess: palette.good,
      colorWarning: palette.warn,
      colorError: palette.bad,
      colorText: palette.text,
      colorTextSecondary: palette.muted,
      colorTextDescription: palette.muted,
      colorTextPlaceholder: palette.muted,
      colorBgLayout: palette.canvas,
      colorBgContainer: palette.surface,
      colorBgElevated: palette.raised,
      colorBorder: palette.edge,
      colorBorderSecondary: palette.line,
      // antd derives muddy tints from colours as dark as ours.
      colorPrimaryBg: `${palette.accent}1a`,
      colorInfoBg: `${palette.info}14`,
      colorInfoBorder: `${palette.info}40`,
      colorSuccessBg: `${palette.good}14`,
      colorSuccessBorder: `${palette.good}40`,
      colorWarningBg: `${palette.chart3}1a`,
      colorWarningBorder: `${palette.chart3}59`,
      colorErrorBg: `${palette.bad}14`,
      colorErrorBorder: `${palette.bad}40`,
      controlItemBgActive: `${palette.accent}1a`,
      controlItemBgActiveHover: `${palette.accent}29`,
      controlOutline: `${palette.accent}29`,
      fontFamily: 'var(--sans)',
      fontFamilyCode: 'var(--mono)',
      borderRadius: 7,
      motion,
      motionDurationMid: '0.12s',
      motionDurationSlow: '0.18s',
    },
    components: {
      Button: {
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
        fontWeight: 500,
        primaryColor: palette.surface,
      },
      Table: {
        headerBg: palette.surface,
        headerColor: palette.muted,
        headerSplitColor: 'transparent',
        headerBorderRadius: 0,
        headerSortActiveBg: palette.surface,
        bodySortBg: 'transparent',
        rowHoverBg: palette.sunken,
        cellFontSizeSM: 13.5,
        cellPaddingBlockSM: 9,
      },
      Segmented: { trackBg: palette.line, itemSelectedBg: palette.surface },
      Form: { itemMarginBottom: 18, verticalLabelPadding: '0 0 4px' },
    },
  }
}

export function ThemeProvider({ children }: { children: ReactNode }): ReactNode {
  const mode = useThemeMode()
  const language = useLanguage()
  const motion = !useMediaQuery('(prefers-reduced-motion: reduce)')
  const config = useMemo(() => antdTheme(mode, motion), [mode, motion])

  useDocumentTheme()

  return (
    <ConfigProvider
      theme={config}
      locale={language === 'zh' ? zhCN : enGB}
      button={{ autoInsertSpace: false }}
      form={{ requiredMark: false }}
      wave={{ disabled: true }}
    >
      <App>{children}</App>
    </ConfigProvider>
  )
}
