/*
 * Leaves out the column option pg_attver, as PostgreSQL itself does from its minor versions of November 2026.
 *
 * Those keep a version for each column there. An earlier pg_dump takes it for an option, and an earlier server then
 * refuses every table. The image of a higher major version can be earlier than the source of an upgrade or an import.
 */
#include "postgres.h"

#include "fmgr.h"
#include "nodes/parsenodes.h"
#include "tcop/utility.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

static ProcessUtility_hook_type next_hook;

static void
leave_out(PlannedStmt *statement, const char *text, bool read_only, ProcessUtilityContext context,
		  ParamListInfo parameters, QueryEnvironment *environment, DestReceiver *receiver, QueryCompletion *completion)
{
	if (IsA(statement->utilityStmt, AlterTableStmt) && strstr(text, "pg_attver"))
	{
		ListCell   *each;
		ListCell   *option;

		statement = (PlannedStmt *) copyObjectImpl(statement);
		foreach(each, ((AlterTableStmt *) statement->utilityStmt)->cmds)
		{
			AlterTableCmd *command = lfirst(each);
			List	   *kept = NIL;

			if (command->subtype != AT_SetOptions)
				continue;
			foreach(option, (List *) command->def)
				if (strcmp(lfirst_node(DefElem, option)->defname, "pg_attver") != 0)
					kept = lappend(kept, lfirst(option));
			command->def = (Node *) kept;
		}
	}
	(next_hook ? next_hook : standard_ProcessUtility) (statement, text, read_only, context, parameters, environment,
													   receiver, completion);
}

void
_PG_init(void)
{
	next_hook = ProcessUtility_hook;
	ProcessUtility_hook = leave_out;
}
