/*
 * Keeps a database from trusting indexes that were sorted by another version of the C library or of ICU.
 *
 * PostgreSQL only warns of that, and then misses rows and lets duplicates in. With this, queries go without such indexes
 * and search every partition, and no write commits, until the agent has rebuilt them on the primary and recorded the new
 * versions. Each server compares with its own libraries, so this also holds while the instances run different images.
 */
#include "postgres.h"

#include <fcntl.h>
#include <unistd.h>

#include "access/genam.h"
#include "access/htup_details.h"
#include "access/table.h"
#include "access/transam.h"
#include "access/xact.h"
#include "catalog/pg_authid.h"
#include "catalog/pg_collation.h"
#include "catalog/pg_database.h"
#include "catalog/pg_depend.h"
#include "catalog/pg_type.h"
#include "fmgr.h"
#include "miscadmin.h"
#include "optimizer/plancat.h"
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/guc.h"
#include "utils/inval.h"
#include "utils/memutils.h"
#include "utils/plancache.h"
#include "utils/syscache.h"

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

/* The agent looks for this file. */
#define SIGNAL_FILE "/tmp/stale-collations"

static get_relation_info_hook_type next_hook;
static List *stale;
static uint64 changes = 1;
static uint64 changes_seen;

static void
note_change(Datum argument, int cache, uint32 hash)
{
	changes++;
	ResetPlanCache();
}

/* Compares the version that the catalog has on record with the library's. */
static bool
differs(int cache, Oid oid, AttrNumber column, PGFunction actual_version)
{
	LOCAL_FCINFO(call, 1);
	HeapTuple	row = SearchSysCache1(cache, ObjectIdGetDatum(oid));
	bool		unversioned;
	Datum		version;
	char	   *recorded;

	if (!HeapTupleIsValid(row))
		return false;
	version = SysCacheGetAttr(cache, row, column, &unversioned);
	recorded = unversioned ? NULL : TextDatumGetCString(version);
	ReleaseSysCache(row);
	if (!recorded)
		return false;

	InitFunctionCallInfoData(*call, NULL, 1, InvalidOid, NULL, NULL);
	call->args[0] = (NullableDatum) {ObjectIdGetDatum(oid), false};
	version = actual_version(call);
	return call->isnull || strcmp(recorded, TextDatumGetCString(version)) != 0;
}

/* Of the database's default and the collations that anything in it uses, those that have changed. */
static List *
find_stale(void)
{
	List	   *found = NIL;
	Oid			last = InvalidOid;
	Relation	depends = table_open(DependRelationId, AccessShareLock);
	ScanKeyData key;
	SysScanDesc scan;
	HeapTuple	row;

	if (differs(DATABASEOID, MyDatabaseId, Anum_pg_database_datcollversion, pg_database_collation_actual_version))
		found = lappend_oid(found, DEFAULT_COLLATION_OID);

	ScanKeyInit(&key, Anum_pg_depend_refclassid, BTEqualStrategyNumber, F_OIDEQ, ObjectIdGetDatum(CollationRelationId));
	scan = systable_beginscan(depends, DependReferenceIndexId, true, NULL, 1, &key);
	while (HeapTupleIsValid(row = systable_getnext(scan)))
	{
		Oid			oid = ((Form_pg_depend) GETSTRUCT(row))->refobjid;

		if (oid != last && differs(COLLOID, oid, Anum_pg_collation_collversion, pg_collation_actual_version))
			found = lappend_oid(found, oid);
		last = oid;
	}
	systable_endscan(scan);
	table_close(depends, AccessShareLock);
	return found;
}

static List *
stale_collations(void)
{
	while (changes_seen != changes)
	{
		uint64		before = changes;
		List	   *found = find_stale();
		MemoryContext outer = MemoryContextSwitchTo(TopMemoryContext);

		list_free(stale);
		stale = list_copy(found);
		MemoryContextSwitchTo(outer);
		changes_seen = before;
		if (stale)
			close(open(SIGNAL_FILE, O_CREAT | O_WRONLY, 0600));
	}
	return stale;
}

/* An expression, and a type that holds other values, may compare text without the index naming a collation. */
static bool
may_be_unsorted(IndexOptInfo *index)
{
	for (int i = 0; i < index->nkeycolumns; i++)
	{
		Oid			type = index->opcintype[i];

		if (list_member_oid(stale, index->indexcollations[i]) || type == JSONBOID || type == RECORDOID ||
			type == ANYARRAYOID || type == ANYRANGEOID || type == ANYMULTIRANGEOID)
			return true;
	}
	return index->indexprs || index->indpred;
}

static void
hide_indexes(PlannerInfo *root, Oid table, bool inherited, RelOptInfo *relation)
{
	ListCell   *each;

	if (next_hook)
		next_hook(root, table, inherited, relation);
	if (table < FirstNormalObjectId || !(relation->indexlist || relation->part_scheme) || !stale_collations())
		return;
	if (relation->part_scheme && !IsInParallelMode())
		set_config_option("enable_partition_pruning", "off", PGC_USERSET, PGC_S_SESSION, GUC_ACTION_LOCAL, true, 0, false);
	foreach(each, relation->indexlist)
		if (may_be_unsorted(lfirst(each)))
			relation->indexlist = foreach_delete_current(relation->indexlist, each);
}

/* Whatever way a row came in by, it ends here. The agent's own session has to write. */
static void
refuse_writes(XactEvent event, void *argument)
{
	if (event != XACT_EVENT_PRE_COMMIT && event != XACT_EVENT_PRE_PREPARE)
		return;
	if (!OidIsValid(MyDatabaseId) || !TransactionIdIsValid(GetTopTransactionIdIfAny()))
		return;
	if (MyBackendType == B_AUTOVAC_WORKER || (MyProcPort && GetAuthenticatedUserId() == BOOTSTRAP_SUPERUSERID))
		return;
	if (!stale_collations())
		return;
	/* The collation may have been in use only in this transaction. */
	changes++;
	ereport(ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
			errmsg("the order in which text sorts has changed, and this database's indexes are being rebuilt"),
			errhint("Try again when that is done."));
}

void
_PG_init(void)
{
	if (!process_shared_preload_libraries_in_progress || !IsPostmasterEnvironment)
		return;
	next_hook = get_relation_info_hook;
	get_relation_info_hook = hide_indexes;
	RegisterXactCallback(refuse_writes, NULL);
	CacheRegisterSyscacheCallback(COLLOID, note_change, 0);
	CacheRegisterSyscacheCallback(DATABASEOID, note_change, 0);
}
