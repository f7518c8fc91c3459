import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { moveUnderBase } from './kit/addresses.js'
import { App } from './shell/App.js'
import { monitorSelf } from './shell/monitorSelf.js'
import './styles/base.css'
import './styles/shell.css'
import './styles/filters.css'
import './styles/kit.css'
import './styles/records.css'

moveUnderBase()
monitorSelf()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
