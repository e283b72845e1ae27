/*
 * Lets a prepared statement take new result columns, where PostgreSQL would say "cached plan must not change result
 * type".
 *
 * In transaction mode PgBouncer prepares each text once on a connection, for all clients. After ADD COLUMN, a client
 * that prepares SELECT * would so get that error for as long as the connection lasts, however often it tried.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "fmgr.h"
#include "parser/analyze.h"
#include "utils/plancache.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

static dlist_head *statements;
static post_parse_analyze_hook_type next_hook;

/* A statement that has gone stale is analyzed again, from its own copy of its text, just before the comparison. */
static void
take_new_columns(ParseState *state, Query *query, JumbleState *jumble)
{
	List	   *columns = query->commandType == CMD_SELECT ? query->targetList : query->returningList;
	dlist_iter	each;

	if (next_hook)
		next_hook(state, query, jumble);

	dlist_foreach(each, statements)
	{
		CachedPlanSource *statement = dlist_container(CachedPlanSource, node, each.cur);

		if (statement->query_string == state->p_sourcetext && statement->fixed_result && statement->resultDesc && columns)
		{
			TupleDesc	old = statement->resultDesc;
			MemoryContext outer = MemoryContextSwitchTo(statement->context);

			statement->resultDesc = ExecCleanTypeFromTL(columns);
			MemoryContextSwitchTo(outer);
			FreeTupleDesc(old);
		}
	}
}

void
_PG_init(void)
{
	/* PostgreSQL does not export its list of statements. It is a ring, so its head follows the one saved last. */
	CachedPlanSource *last = CreateCachedPlan(NULL, "", CMDTAG_UNKNOWN);

	CompleteCachedPlan(last, NIL, NULL, NULL, 0, NULL, NULL, 0, false);
	SaveCachedPlan(last);
	statements = (dlist_head *) last->node.next;
	DropCachedPlan(last);

	next_hook = post_parse_analyze_hook;
	post_parse_analyze_hook = take_new_columns;
}
