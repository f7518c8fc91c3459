/**
 * What screens build on. `screen.ts` and `messages.ts` files import `./screen.js` and `./messages.js` directly. The parts
 * in the kit's folders are imported by their files too, so that only the screens that use them load them.
 *
 * - Read with `reportHook`, `useScopedApi` or `useApi`, and ask for nothing that the account may not read.
 * - Change things with `useAction`, or with `FormDialog`, `FormPanel` and `DeleteButton`, which wrap it. Name a form's items
 *   as the API names the fields, like `settings.sampleRate`, and put their labels in `fieldNames.ts`.
 * - A `RecordActions.tsx` in a screen's folder adds buttons to the record drawer, and a `ProjectSettings.tsx` adds a panel
 *   to the project's settings.
 * - The server may be under a path. Outside the router and `api`, start an address from those in `addresses.ts`.
 * - A page imports its own style sheet, whose classes begin with the screen's name. Colours are the variables of
 *   `theme.ts`, and shared classes are in `../styles/`. The security policy allows no inline script and no other host.
 */
export { API_ROOT, COLLECTOR, DASHBOARD_ROOT } from './addresses.js'
export { api, ApiError, queryString } from './api.js'
export { Badge } from './Badge.js'
export { BarList, type BarItem } from './BarList.js'
export { CodeBlock, CopyButton } from './Code.js'
export { DataTable, ExportButton, type Column } from './DataTable.js'
export { DeleteButton } from './DeleteButton.js'
export { download } from './download.js'
export { Facts, type Fact } from './Facts.js'
export { useFailureText } from './failures.js'
export { useFieldNames } from './fieldNames.js'
export { useFieldText } from './fieldText.js'
export { FormDialog } from './FormDialog.js'
export { FormPanel } from './FormPanel.js'
export { NO_VALUE, share, useFormat, type Format } from './format.js'
export { EmptyState, Loaded, Placeholder, type Loadable } from './Loaded.js'
export { nameIn, optionsOf, useLanguage, type Names } from './messages.js'
export { Columns, Page } from './Page.js'
export { Panel } from './Panel.js'
export { reportHook, useApi, useScopedApi } from './queries.js'
export { RecordActions, RecordDrawer, Screenshot, type RecordActionsProps } from './records/RecordDrawer.js'
export { RecordList, RecordSummary } from './records/RecordList.js'
export { asJson, innerHeading, responseOf } from './records/details.js'
export { tagList } from './records/tagList.js'
export { useDescribeRecord } from './records/describe.js'
export { useRecordText, withMarkers } from './records/messages.js'
export { useProject, useScope, useUrlParam, type ScopeControls } from './scope.js'
export { SearchBox } from './SearchBox.js'
export { useAccount, useMay, useProjectName, useProjects } from './session.js'
export { Stat, Stats } from './Stat.js'
export { seriesColor, useIsPhone, useThemeMode, type Tone } from './theme.js'
export { TrendChart, type ChartLine } from './TrendChart.js'
export { useAction } from './useAction.js'
export { useActorName } from './useActorName.js'
export { useConfirm } from './useConfirm.js'
export { latest } from './useEdits.js'
export { useSaving } from './useSaving.js'
export { useValueNames } from './useValueNames.js'
export { formatVital, rateVital, VITAL_TONES } from './vitals/rating.js'
export { useWords } from './words.js'
export { fromWallClock, offsetLabel, startOfDay, toWallClock } from '../../protocol/timeZones.js'
export { SettingsSection } from './SettingsSection.js'
