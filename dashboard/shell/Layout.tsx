import { CompassOutlined, LockOutlined, MenuOutlined } from '@ant-design/icons'
import { Button, Drawer } from 'antd'
import { Suspense, useEffect, useState, type ReactNode } from 'react'
import { Link, Navigate, Route, Routes, matchRoutes, useLocation } from 'react-router-dom'
import type { Account } from '../../protocol/access.js'
import { EmptyState, Placeholder } from '../kit/Loaded.js'
import { useText } from './messages.js'
import { ProjectGate } from './ProjectGate.js'
import { ScopeBar } from './ScopeBar.js'
import { ScreenBoundary } from './ScreenBoundary.js'
import { menuOf, pathOf, ROUTES, screensFor, type MountedRoute } from './screens.js'
import { Sidebar } from './Sidebar.js'
import { Tabs } from './Tabs.js'

function Mounted({ route: { path, scopeAt, Component } }: { route: MountedRoute }) {
  const scope = scopeAt(useLocation().search)
  const screen = (
    <Suspense key={path} fallback={<Placeholder height={320} />}>
      <Component />
    </Suspense>
  )
  return scope === 'none' ? screen : <ProjectGate>{screen}</ProjectGate>
}

export function Layout({ account }: { account: Account }): ReactNode {
  const text = useText()
  const { pathname, search } = useLocation()
  const [menuOpen, setMenuOpen] = useState(false)
  const screens = screensFor(account)
  const current = matchRoutes(ROUTES, pathname)?.[0]?.route
  const allowed = current && screens.includes(current.screen) ? current : undefined
  const scope = allowed?.scopeAt(search) ?? 'none'
  const menu = menuOf(screens)
  const entry = allowed && menu.find((each) => each.screens.includes(allowed.screen))
  // A detail page has its link back instead.
  const hasTabs = entry && entry.screens.length > 1 && allowed.path === pathOf(allowed.screen)
  const home = screens[0] && <Navigate replace to={{ pathname: `/${pathOf(screens[0])}`, search }} />
  const homeLink = <Link to="/">{text.goHome}</Link>
  const sidebar = <Sidebar account={account} menu={menu} current={entry} onPick={() => setMenuOpen(false)} />

  useEffect(() => void scrollTo(0, 0), [pathname])

  return (
    <div className="layout">
      <a className="skip-link" href="#content">
        {text.skip}
      </a>
      <aside className="layout-side">{sidebar}</aside>
      <Drawer
        open={menuOpen}
        onClose={() => setMenuOpen(false)}
        placement="left"
        size={264}
        closable={false}
        destroyOnHidden
        aria-label={text.menu}
        styles={{ body: { padding: 0 } }}
      >
        {sidebar}
      </Drawer>
      <div className="layout-main">
        <header className={`top-bar top-bar-${hasTabs ? 'tabs' : scope}`}>
          <Button
            className="menu-button"
            type="text"
            icon={<MenuOutlined />}
            aria-label={text.menu}
            onClick={() => setMenuOpen(true)}
          />
          {allowed && scope !== 'none' ? (
            <ScopeBar route={allowed} use={scope} />
          ) : (
            <strong>{!hasTabs ? 'Watchpost' : account.projects ? text.yourProjects : text.wholeServer}</strong>
          )}
        </header>
        {hasTabs && <Tabs entry={entry} current={allowed.screen} />}
        <main id="content">
          <ScreenBoundary>
            <Routes>
              <Route index element={home} />
              <Route path="welcome" element={home} />
              {ROUTES.map((route) => (
                <Route
                  key={route.path}
                  path={route.path}
                  element={
                    screens.includes(route.screen) ? (
                      <Mounted route={route} />
                    ) : (
                      <EmptyState title={text.forbidden} icon={<LockOutlined />}>
                        {homeLink}
                      </EmptyState>
                    )
                  }
                />
              ))}
              <Route
                path="*"
                element={
                  <EmptyState title={text.notFound} icon={<CompassOutlined />}>
                    {homeLink}
                  </EmptyState>
                }
              />
            </Routes>
          </ScreenBoundary>
        </main>
      </div>
    </div>
  )
}
