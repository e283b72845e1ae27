/*
 * Makes a query that wants more memory than the container has fail with "out of memory".
 *
 * The kernel would otherwise kill for it, and under cgroup v2 it kills every process of the container, Patroni too.
 * Only a process that runs queries is limited, so recovery, checkpoints and autovacuum are not.
 */
#include "postgres.h"

#include <sys/resource.h>

#include "executor/executor.h"
#include "fmgr.h"
#include "miscadmin.h"
#include "utils/guc.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

#define MB ((int64) 1024 * 1024)
/* Patroni, the agent and PostgreSQL's other processes. */
#define OTHERS (160 * MB)

static ExecutorStart_hook_type next_hook;
static int64 container_bytes;

static void
limit_once(QueryDesc *query, int flags)
{
	if (container_bytes > 0)
	{
		int64		shared = atol(GetConfigOption("shared_memory_size", false, false)) * MB;
		struct rlimit limit;

		/* This counts what a process has asked for by itself, and not the shared memory. */
		getrlimit(RLIMIT_DATA, &limit);
		limit.rlim_cur = Max(container_bytes - shared - OTHERS, container_bytes / 3);
		setrlimit(RLIMIT_DATA, &limit);
		container_bytes = 0;
	}
	(next_hook ? next_hook : standard_ExecutorStart) (query, flags);
}

void
_PG_init(void)
{
	const char *given = getenv("HOWDAH_MEMORY_LIMIT");

	if (!given || !process_shared_preload_libraries_in_progress)
		return;
	container_bytes = atol(given);
	next_hook = ExecutorStart_hook;
	ExecutorStart_hook = limit_once;
}
