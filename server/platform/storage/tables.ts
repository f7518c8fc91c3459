/** The tables that hold what cannot be worked out again. A backup is these, and an upgrade guards them. */
export const DATA_TABLES = ['documents', 'files', 'records'] as const

/** Every table with a `project` column. Removing a project clears it from each. */
export const PROJECT_TABLES = [...DATA_TABLES, 'ingest_counts']
