/*
 * Holds back every commit while the primary's lease has run out, whatever synchronous_commit is. So a replica may take
 * over as soon as it has, without waiting for Patroni to stop this server. The patch `15-lease` renews the lease.
 *
 * A primary that was deposed also turns clients away for a while, since their nodes may still take it for the primary.
 * And clients that come as soon as a replica has the lock wait for its promotion, or they would find it read-only.
 */
#include "postgres.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "access/xact.h"
#include "access/xlog.h"
#include "catalog/pg_authid.h"
#include "fmgr.h"
#include "libpq/auth.h"
#include "miscadmin.h"
#include "postmaster/postmaster.h"
#include "storage/latch.h"
#include "tcop/tcopprot.h"
#include "utils/guc.h"
#include "utils/wait_event.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

#define LEASE_FILE "/dev/shm/howdah.lease"
/* Of 20 ms each. A waiting client has a snapshot, which could hold up the replay that the promotion needs. */
#define MOST_RESTS_AT_LOGIN 150

/* In seconds since the node started, including any for which it was suspended. */
static const volatile struct
{
	double		expiry;
	double		refusal;
	double		leading;
}		   *lease;

static ClientAuthentication_hook_type next_hook;

static bool
is_before(double end)
{
	struct timespec now;

	clock_gettime(CLOCK_BOOTTIME, &now);
	return now.tv_sec + now.tv_nsec / 1e9 < end;
}

static bool
has_lease(void)
{
	return is_before(lease->expiry);
}

/* A background worker acknowledges nothing, and Patroni must go on in order to renew the lease. */
static bool
needs_lease(void)
{
	return MyProcPort && !RecoveryInProgress() && (XactLastRecEnd != 0 || GetTopTransactionIdIfAny() != InvalidTransactionId) &&
		!(GetSessionUserId() == BOOTSTRAP_SUPERUSERID && strncmp(application_name, "Patroni", 7) == 0);
}

static void
rest(void)
{
	(void) WaitLatch(MyLatch, WL_LATCH_SET | WL_TIMEOUT | WL_EXIT_ON_PM_DEATH, 20, PG_WAIT_EXTENSION);
	ResetLatch(MyLatch);
}

/* The first wait can still be cancelled. The second is the one that counts, since a process can be paused in between. */
static void
at_end(XactEvent event, void *argument)
{
	static bool is_needed;

	if (event == XACT_EVENT_PRE_COMMIT || event == XACT_EVENT_PRE_PREPARE)
	{
		is_needed = needs_lease();
		while (is_needed && !has_lease())
		{
			CHECK_FOR_INTERRUPTS();
			rest();
		}
	}
	else if (event == XACT_EVENT_COMMIT || event == XACT_EVENT_PREPARE)
	{
		while (is_needed && !has_lease())
		{
			if (ProcDiePending)
			{
				/* It has committed, so there is no error to give. The connection ends without an answer. */
				whereToSendOutput = DestNone;
				return;
			}
			rest();
		}
	}
}

static void
after_login(Port *port, int status)
{
	if (next_hook)
		next_hook(port, status);
	if (status != STATUS_OK || strcmp(port->user_name, "postgres") == 0 || strncmp(port->user_name, "howdah_", 7) == 0)
		return;
	for (int rests = 0; RecoveryInProgress() && is_before(lease->leading); rests++)
	{
		if (rests == MOST_RESTS_AT_LOGIN)
			ereport(FATAL, errcode(ERRCODE_CANNOT_CONNECT_NOW), errmsg("this instance is still being promoted"),
					errhint("Connect again."));
		CHECK_FOR_INTERRUPTS();
		rest();
	}
	if (RecoveryInProgress() && is_before(lease->refusal))
		ereport(FATAL, errcode(ERRCODE_CANNOT_CONNECT_NOW), errmsg("this instance is no longer the primary"),
				errhint("Connect again."));
}

void
_PG_init(void)
{
	int			file;

	/* The agent starts such servers for itself, with no Patroni. */
	if (!ListenAddresses || !*ListenAddresses)
		return;
	file = open(LEASE_FILE, O_RDWR | O_CREAT, 0600);
	if (file < 0 || posix_fallocate(file, 0, sizeof *lease) != 0 ||
		(lease = mmap(NULL, sizeof *lease, PROT_READ, MAP_SHARED, file, 0)) == MAP_FAILED)
		ereport(FATAL, errmsg("could not map \"%s\": %m", LEASE_FILE));
	close(file);

	RegisterXactCallback(at_end, NULL);
	next_hook = ClientAuthentication_hook;
	ClientAuthentication_hook = after_login;
	/* For howdah_await_standby. */
	*find_rendezvous_variable("howdah_has_lease") = has_lease;
}
