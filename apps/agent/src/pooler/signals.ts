/** How a primary that is about to stop and its poolers talk, through PostgreSQL itself. */

/** The primary notifies this channel, with the addresses of its possible successors. */
export const STOPPING_CHANNEL = 'howdah_stopping';

/** Each pooler shares this advisory lock until it has paused. The primary waits for it. */
export const PAUSED_LOCK = `hashtextextended('howdah pooler', 0)`;
