import { PRODUCT_LABELS } from '@howdah/api';

/** The flag that has kubectl list only what Howdah made. */
export const OURS = `--selector=${Object.entries(PRODUCT_LABELS).flat().join('=')}`;
