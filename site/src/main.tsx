import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './App.js'
import { startClients } from './analytics/clients.js'
import { startI18n } from './i18n/packs.js'
import { moveUnderBase } from './routing/base.js'
import { followHistory } from './routing/entries.js'
import { moveMissingAddressToHash } from './routing/missingAddress.js'
import './styles/index.css'

moveMissingAddressToHash()
moveUnderBase()
if (import.meta.env.PROD) startClients()
startI18n()
followHistory()

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
