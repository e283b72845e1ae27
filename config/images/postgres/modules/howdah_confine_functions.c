/*
 * Keeps what an owner has written from running as the superuser, while that restores a schema or updates an extension.
 *
 * PostgreSQL evaluates parts of a definition as it makes it: a constant call in a generated column, or a domain's check on
 * a partition's bound. With this, a function runs as its owner and cannot change the session. An expression that is no
 * function's body has no owner to run as, so it may call nothing that could do harm.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/objectaccess.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "commands/extension.h"
#include "executor/executor.h"
#include "fmgr.h"
#include "miscadmin.h"
#include "tcop/utility.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

static fmgr_hook_type next_call;
static object_access_hook_type next_access;
static ExecutorStart_hook_type next_start;
static ProcessUtility_hook_type next_utility;

/* How many functions that are not built in are running, and how many were when an owner's was confined. */
static int	depth;
static int	confined_at;
static bool is_starting;
static bool in_event_trigger;

static FormData_pg_proc
function_of(Oid oid)
{
	HeapTuple	row = SearchSysCache1(PROCOID, ObjectIdGetDatum(oid));
	FormData_pg_proc function;

	if (!HeapTupleIsValid(row))
		elog(ERROR, "cache lookup failed for function %u", oid);
	function = *(Form_pg_proc) GETSTRUCT(row);
	ReleaseSysCache(row);
	return function;
}

/* This also keeps a function in SQL from being inlined. */
static bool
always(Oid function)
{
	return true;
}

static void
around_call(FmgrHookEventType event, FmgrInfo *call, Datum *state)
{
	static Oid	user;
	static int	context;
	static bool restores_itself;

	if (next_call)
		next_call(event, call, state);
	if (event != FHET_START)
	{
		if (depth-- != confined_at)
			return;
		confined_at = 0;
		if (!restores_itself)
			SetUserIdAndSecContext(user, context);
		return;
	}
	if (depth == 0)
		in_event_trigger = function_of(call->fn_oid).prorettype == EVENT_TRIGGEROID;
	/* An index is built as its table's owner, and restricted already. */
	if (!InSecurityRestrictedOperation())
	{
		FormData_pg_proc function = function_of(call->fn_oid);

		if (!superuser_arg(function.proowner))
		{
			confined_at = depth + 1;
			restores_itself = function.prosecdef;
			GetUserIdAndSecContext(&user, &context);
			SetUserIdAndSecContext(function.proowner, context | SECURITY_LOCAL_USERID_CHANGE | SECURITY_RESTRICTED_OPERATION);
		}
	}
	depth++;
}

static void
refuse(const char *what)
{
	ereport(ERROR, errcode(ERRCODE_INSUFFICIENT_PRIVILEGE),
			errmsg("a definition uses %s, which an upgrade does not run", what));
}

/* Those with _to_xml are stable, and read any table. */
static bool
is_harmless(FormData_pg_proc function)
{
	const char *name = NameStr(function.proname);

	if (!superuser_arg(function.proowner) || strcmp(name, "clock_timestamp") == 0 || strcmp(name, "random") == 0)
		return true;
	return function.provolatile != PROVOLATILE_VOLATILE && !strstr(name, "_to_xml");
}

static void
before_use(ObjectAccessType access, Oid catalog, Oid oid, int part, void *argument)
{
	if (next_access)
		next_access(access, catalog, oid, part, argument);
	if (access != OAT_FUNCTION_EXECUTE)
		return;
	/* What the session's own statement calls is set up as that starts. A domain's check is set up when a value meets it. */
	if (confined_at ? oid == F_SET_CONFIG
		: !(depth == 0 ? is_starting : in_event_trigger) && !creating_extension && superuser() && !is_harmless(function_of(oid)))
		refuse(get_func_name(oid));
}

static void
start(QueryDesc *query, int flags)
{
	bool		was_starting = is_starting;

	is_starting = true;
	PG_TRY();
	{
		(next_start ? next_start : standard_ExecutorStart) (query, flags);
	}
	PG_FINALLY();
	{
		is_starting = was_starting;
	}
	PG_END_TRY();
}

/* With SET, a function could change how the superuser's next statement is read. */
static void
run_utility(PlannedStmt *statement, const char *text, bool read_only, ProcessUtilityContext context,
			ParamListInfo parameters, QueryEnvironment *environment, DestReceiver *receiver, QueryCompletion *completion)
{
	if (confined_at && IsA(statement->utilityStmt, VariableSetStmt))
		refuse("SET");
	(next_utility ? next_utility : standard_ProcessUtility) (statement, text, read_only, context, parameters, environment,
															 receiver, completion);
}

void
_PG_init(void)
{
	needs_fmgr_hook = always;
	next_call = fmgr_hook;
	fmgr_hook = around_call;
	next_access = object_access_hook;
	object_access_hook = before_use;
	next_start = ExecutorStart_hook;
	ExecutorStart_hook = start;
	next_utility = ProcessUtility_hook;
	ProcessUtility_hook = run_utility;
}
