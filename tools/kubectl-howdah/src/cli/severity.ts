/** The levels that `logs` tells apart, lowest first. */
export const SEVERITIES = ['debug', 'info', 'warning', 'error', 'fatal'] as const;
export type Severity = (typeof SEVERITIES)[number];
