/*
 * Makes a query that wants more memory than the container has fail with "out of memory".
 *
 * The kernel would otherwise kill for it, and under cgroup v2 it kills every process of the container, Patroni too.
 * Only a process that runs queries is limited, so recovery, checkpoints and autovacuum are not.
 */
#include "postgres.h"

#include <limits.h>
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
/* A setting, because the container can be resized while a session runs. With 0 it has no limit. */
static int	container_mb;
static int	applied_mb;

static void
apply_limit(QueryDesc *query, int flags)
{
	if (container_mb != applied_mb)
	{
		int64		container = container_mb * MB;
		int64		shared = atol(GetConfigOption("shared_memory_size", false, false)) * MB;
		struct rlimit limit;

		/* This counts what a process has asked for by itself, and not the shared memory. */
		getrlimit(RLIMIT_DATA, &limit);
		limit.rlim_cur = container > 0 ? Max(container - shared - OTHERS, container / 3) : limit.rlim_max;
		setrlimit(RLIMIT_DATA, &limit);
		applied_mb = container_mb;
	}
	(next_hook ? next_hook : standard_ExecutorStart) (query, flags);
}

void
_PG_init(void)
{
	if (!process_shared_preload_libraries_in_progress)
		return;
	DefineCustomIntVariable("howdah.memory_limit", "The memory limit of the container.", NULL, &container_mb,
							0, 0, INT_MAX, PGC_SIGHUP, GUC_UNIT_MB, NULL, NULL, NULL);
	next_hook = ExecutorStart_hook;
	ExecutorStart_hook = apply_limit;
}
