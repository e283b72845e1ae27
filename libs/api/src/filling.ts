/** A volume this full grows if it may. The condition, `kubectl howdah doctor` and the alert all go by it. */
export const FILLING_SHARE = 0.75;
