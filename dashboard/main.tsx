import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './shell/App.js'
import './styles/base.css'
import './styles/shell.css'
import './styles/kit.css'
import './styles/records.css'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
