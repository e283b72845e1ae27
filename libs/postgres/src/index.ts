/**
 * Talking to PostgreSQL as its administrator. Names and values are quoted or refused, never cut short. A password
 * leaves this process only as a SCRAM verifier, and no statement's text reaches a span or the server's log.
 */
export { readLineage, writeLineage } from './lineage.ts';
export { identifier, literal } from './quoting.ts';
export { isSetOnRole, setOnRole } from './role-settings.ts';
export { isVerifierOf, scramVerifier } from './scram.ts';
export { openSession, type Target } from './admin-session.ts';
export { refusalIn, sqlState, type Session } from './session.ts';
export { SESSION_SETTINGS } from './session-settings.ts';
export { HOLDER_PREFIX, IMPORTED_PREFIX, SYSTEM_ROLE_PREFIX, systemRole } from './system-roles.ts';
export { malformedSetting, settingText } from './settings.ts';
