export { findHeader } from './csv.ts';
export { CsvFile } from './csv-file.ts';
export { DiskTable, type LeftOut, UNMATCHED } from './disk-table.ts';
export { createIdentity, readIdentity } from './identity.ts';
export { Ledger } from './ledger.ts';
export { loopbackParties } from './loopback.ts';
export { type Meeting, meet, placeInRoster } from './meeting.ts';
export { addressSchema, readRoster } from './roster.ts';
export type { DeclaredRange, TableOptions } from './rows.ts';
