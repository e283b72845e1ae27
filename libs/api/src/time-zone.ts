/** Which time zones a spec may name: those of the IANA database. */

/** ICU also knows Java's three-letter names, by which BST is Bangladesh's time, and some that IANA has withdrawn. */
const ONLY_ICU =
  /^(?!CET|EET|EST|GMT|HST|MET|MST|PRC|ROC|ROK|UCT|UTC|WET)[A-Z]{3}$|^SystemV\/|^US\/Pacific-New$|^Canada\/East-Saskatchewan$/i;

/** A format is slow to make, and there are only so many zones. */
const known = new Set<string>();

export function whyNoZone(field: string, name: string): string | undefined {
  return isZone(name.toLowerCase())
    ? undefined
    : `${field} is "${name}", which is no zone of the IANA database. Use a name such as Europe/London.`;
}

function isZone(name: string): boolean {
  if (known.has(name)) return true;
  if (ONLY_ICU.test(name)) return false;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
  } catch {
    return false;
  }
  known.add(name);
  return true;
}
