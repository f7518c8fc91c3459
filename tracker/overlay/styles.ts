export const STYLES = `
:host { all: initial !important; display: contents !important }
* { box-sizing: border-box; margin: 0 }
[popover] { all: initial; position: fixed; z-index: 2147483647 }
canvas { position: fixed; top: 0; left: 0; z-index: 2147483646; pointer-events: none }
section {
  position: fixed; right: 12px; bottom: 12px; z-index: 2147483647; display: flex; flex-direction: column; gap: 8px;
  width: min(360px, 100vw - 24px); max-height: min(520px, 46vh); padding: 12px; overflow: auto; border-radius: 12px;
  background: #fff; color: #1f2937; font: 13px/1.45 system-ui, sans-serif; box-shadow: 0 0 0 1px #0001, 0 8px 32px #0004;
}
@media (min-width: 768px) { section { max-height: min(520px, 100vh - 24px) } }
header, .row { display: flex; flex-wrap: wrap; align-items: center; gap: 4px }
header strong { flex: 1 }
button { padding: 4px 9px; border: 1px solid #d1d5db; border-radius: 6px; background: #fff; color: inherit; font: inherit; cursor: pointer }
button:hover { background: #f3f4f6 }
button:disabled { opacity: 0.5 }
header button { border-color: transparent; color: #4b5563 }
button[aria-pressed='true'], button[type='submit'] { border-color: #0f766e; background: #0f766e; color: #fff }
ol { min-height: 56px; padding: 0; overflow: auto; list-style: none }
li button { display: flex; gap: 8px; width: 100%; padding: 3px 4px; border: 0; text-align: left }
li span:first-child { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
form { display: grid; gap: 6px }
label { display: flex; align-items: center; gap: 6px }
input:not([type]) { flex: 1; min-width: 0; padding: 5px 8px; border: 1px solid #9ca3af; border-radius: 6px; font: inherit }
code { overflow-wrap: anywhere; font-size: 11.5px }
.quiet { color: #6b7280 }
.notice { padding: 6px 8px; border-radius: 6px; background: #e6f4f1 }
[role='alert'], .warning { background: #fef3c7 }`
