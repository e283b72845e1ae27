/*
 * Holds back what a logical replication slot sends until the synchronous standbys have it, as for a commit.
 *
 * A consumer could otherwise be told of changes that a failover then takes back. It would ask the new primary to go on
 * from a position that now stands for other changes, and miss them.
 */
#include "postgres.h"

#include "access/xlog.h"
#include "fmgr.h"
#include "libpq/auth.h"
#include "libpq/libpq.h"
#include "miscadmin.h"
#include "port/pg_bswap.h"
#include "postmaster/interrupt.h"
#include "replication/syncrep.h"
#include "replication/walsender.h"
#include "replication/walsender_private.h"
#include "storage/latch.h"
#include "storage/lwlock.h"
#include "utils/guc.h"
#include "utils/wait_event.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

static ClientAuthentication_hook_type next_hook;
static const PQcommMethods *plain;
static PQcommMethods awaiting;

/* From howdah_lease. Without the lease, a standby may have confirmed what its new primary lacks. */
static bool (*has_lease) (void);

static bool
is_replicated(XLogRecPtr position)
{
	static XLogRecPtr flushed;

	if (position <= flushed || !SyncRepStandbyNames || !*SyncRepStandbyNames || RecoveryInProgress())
		return true;
	LWLockAcquire(SyncRepLock, LW_SHARED);
	flushed = WalSndCtl->lsn[SYNC_REP_WAIT_FLUSH];
	LWLockRelease(SyncRepLock);
	return position <= flushed;
}

/* A change ('w') and a keepalive ('k') each begin with a position, which the consumer takes for its own. */
static void
put_when_replicated(char type, const char *message, size_t length)
{
	uint64		position;

	if (type == 'd' && length > sizeof position && (message[0] == 'w' || message[0] == 'k'))
	{
		memcpy(&position, message + 1, sizeof position);
		position = pg_ntoh64(position);
		/* Changes are sent while their commit is being read, and that begins at sentPtr. */
		if (message[0] == 'w')
			position = Max(position, MyWalSnd->sentPtr + 1);
		while (!is_replicated(position) || (has_lease && !RecoveryInProgress() && !has_lease()))
		{
			(void) WaitLatch(NULL, WL_TIMEOUT | WL_EXIT_ON_PM_DEATH, 2, WAIT_EVENT_SYNC_REP);
			CHECK_FOR_INTERRUPTS();
			if (ConfigReloadPending)
			{
				ConfigReloadPending = false;
				ProcessConfigFile(PGC_SIGHUP);
			}
		}
	}
	plain->putmessage_noblock(type, message, length);
}

static void
after_login(Port *port, int status)
{
	if (next_hook)
		next_hook(port, status);
	if (!am_db_walsender)
		return;
	has_lease = *find_rendezvous_variable("howdah_has_lease");
	plain = PqCommMethods;
	awaiting = *plain;
	awaiting.putmessage_noblock = put_when_replicated;
	PqCommMethods = &awaiting;
}

void
_PG_init(void)
{
	next_hook = ClientAuthentication_hook;
	ClientAuthentication_hook = after_login;
}
