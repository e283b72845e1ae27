/*
 * Makes a session report every setting that it may change, as PostgreSQL does for TimeZone and a few others.
 *
 * PgBouncer gives each client its own value of a setting only if the server reports it. Otherwise it refuses the
 * setting at login, and lets one client's SET reach the next. It loads this into each of its connections.
 */
#include "postgres.h"

#include "access/parallel.h"
#include "fmgr.h"
#include "lib/stringinfo.h"
#include "utils/builtins.h"
#include "utils/guc_tables.h"
#include "utils/memutils.h"
#include "utils/varlena.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

static struct config_string *search_path;
static MemoryContext shown;

/* PgBouncer sends the value back as it is, in a SET. So each name gets the quotes that it needs, and no name is "". */
static const char *
show_search_path(void)
{
	MemoryContext outer = MemoryContextSwitchTo(shown);
	bool		quotes_all = quote_all_identifiers;
	StringInfoData path;
	List	   *names;
	ListCell   *name;

	MemoryContextReset(shown);
	initStringInfo(&path);
	(void) SplitIdentifierString(pstrdup(*search_path->variable), ',', &names);
	quote_all_identifiers = false;
	foreach(name, names)
		appendStringInfo(&path, "%s%s", path.len > 0 ? ", " : "", quote_identifier(lfirst(name)));
	quote_all_identifiers = quotes_all;
	MemoryContextSwitchTo(outer);
	return path.len > 0 ? path.data : "\"\"";
}

void
_PG_init(void)
{
	int			count;
	struct config_generic **settings;

	/* A parallel worker loads whatever its leader has. */
	if (IsParallelWorker())
		return;

#if PG_VERSION_NUM >= 160000
	settings = get_guc_variables(&count);
#else
	settings = get_guc_variables();
	count = GetNumConfigOptions();
#endif

	for (int i = 0; i < count; i++)
	{
		struct config_generic *setting = settings[i];

		if (setting->context != PGC_USERSET || setting->flags & GUC_SUPERUSER_ONLY)
			continue;
		/* Those that RESET ALL leaves alone belong to one transaction, except for the role. */
		if (!(setting->flags & GUC_NO_RESET_ALL) || strcmp(setting->name, "role") == 0)
			setting->flags |= GUC_REPORT;
		if (strcmp(setting->name, "search_path") == 0)
		{
			search_path = (struct config_string *) setting;
			shown = AllocSetContextCreate(TopMemoryContext, "search_path as shown", ALLOCSET_SMALL_SIZES);
			search_path->show_hook = show_search_path;
		}
	}
	BeginReportingGUCOptions();
}
