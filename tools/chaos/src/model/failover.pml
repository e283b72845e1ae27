/*
 * The protocol of docs/coordination.md#failover for three instances, for the model checker Spin.
 *
 * Any step can come next, or never. So this has every pause of a process, every partition and every lost answer, and
 * a replica may always find that the primary's address does not answer. It assumes that clocks run at one rate.
 * Each macro in an #ifdef breaks one rule, and the checker must then find a counterexample.
 */
#define NOBODY 3
/* In ticks. The real silence is longer than the lease, to allow for clocks that differ a little. */
#define LEASE 1
#define SILENCE 1

#define IDLE 0
#define ASKING 1    /* It has asked the other members to renew its lease. */
#define COMPETING 2 /* It has abandoned the leader, and is about to compare its WAL with another's. */
#define CLAIMING 3  /* It has sent the write that takes the lock. */

byte leader = 0; /* Of the lock, in the API server. */

typedef Instance {
  bit primary;
  bit has_commit;
  bit checked;      /* A session has passed the wait before its commit. */
  bit is_current;   /* Its cache has the lock's present resourceVersion. */
  unsigned sees : 2;    /* The leader in its cache. */
  unsigned step : 2;
  unsigned grants : 3;  /* A bit for each member. */
  unsigned lease : 2;   /* These three are ticks that are left. */
  unsigned pending : 2;
  unsigned silence : 2;
};
Instance all[3];

/* One synchronous commit stands for all. It is made at any time, on any primary. */
byte writer = NOBODY; /* One more than that once its session has ended. */
bit confirmed, acknowledged;

byte each = 3; /* Every loop leaves it so. */

inline observe(it) { it.sees = leader; it.is_current = 1; it.silence = (leader == _pid || leader == NOBODY -> 0 : SILENCE) }

inline end_session() { writer = NOBODY + 1; confirmed = 0 }

inline become_idle(it) { it.step = IDLE; it.pending = 0; it.grants = 0 }

#define HAS_ABANDONED(it) (it.step >= COMPETING)

/* A claim names the resourceVersion that was abandoned, so any other write makes it fail. */
inline write_lock(holder) {
  leader = holder;
  for (each : 0 .. 2) {
    all[each].is_current = 0;
#ifndef TAKES_ANY_VERSION
    all[each].step = (HAS_ABANDONED(all[each]) -> IDLE : all[each].step)
#endif
  }
  observe(all[_pid])
}

#define me all[_pid]

#if defined(NO_WAIT)
#define MAY_ACKNOWLEDGE 1
#elif defined(WAITS_ONLY_BEFORE_COMMIT)
#define MAY_ACKNOWLEDGE me.checked
#else
#define MAY_ACKNOWLEDGE me.lease > 0
#endif

#ifdef GRANTS_AFTER_ABANDONING
#define GRANTS(other) all[other].sees == _pid
#else
#define GRANTS(other) all[other].sees == _pid && !HAS_ABANDONED(all[other])
#endif

#ifdef ONE_GRANT_IS_ENOUGH
#define ENOUGH me.grants != 1 << _pid
#else
#define ENOUGH me.grants == 7
#endif

#ifdef ASKS_NO_REPLICA
#define VOTES(other) 1
#else
#define VOTES(other) !all[other].primary && all[other].has_commit <= me.has_commit
#endif

#define NEXT ((_pid + 1) % 3)
#define LAST ((_pid + 2) % 3)

#define WITH(other) \
  :: d_step { me.step == ASKING && GRANTS(other) -> all[other].silence = SILENCE; me.grants = me.grants | 1 << other } \
  :: d_step { me.step == COMPETING && VOTES(other) -> me.step = CLAIMING } \
  :: d_step { me.primary && !all[other].primary && all[other].sees == _pid -> \
       all[other].has_commit = me.has_commit; confirmed = confirmed || writer == _pid && me.has_commit }

active [3] proctype instance() {
  do
  /* PostgreSQL. The first of these is any commit, also one that waits for no replica. */
  :: d_step { me.primary && MAY_ACKNOWLEDGE -> assert(leader == _pid);
       if :: writer == _pid && confirmed -> acknowledged = 1; end_session() :: else fi }
#ifdef WAITS_ONLY_BEFORE_COMMIT
  :: d_step { me.primary && me.lease > 0 -> me.checked = 1 }
#endif
  :: d_step { me.primary && writer == NOBODY -> writer = _pid; me.has_commit = 1 }
  :: d_step { !me.primary && me.sees == _pid -> me.primary = 1 }
  :: d_step { me.primary -> me.primary = 0; me.checked = 0; if :: writer == _pid -> end_session() :: else fi }
  WITH(NEXT)
  WITH(LAST)

  /* The leader's Patroni. A write or an answer that is slow to arrive would only make the lease shorter. */
  :: d_step { me.step == IDLE && leader == _pid -> write_lock(_pid); me.lease = LEASE }
  :: d_step { me.step == IDLE && me.sees == _pid -> me.step = ASKING; me.pending = LEASE; me.grants = 1 << _pid }
  :: d_step { me.step == ASKING && ENOUGH ->
#ifdef COUNTS_FROM_THE_ANSWER
       me.pending = LEASE;
#endif
       me.lease = (me.pending > me.lease -> me.pending : me.lease); become_idle(me) }
  :: d_step { me.step == IDLE && !me.primary && leader == _pid -> me.lease = 0; write_lock(NOBODY) }

  /* A replica's Patroni. */
  :: d_step { !me.is_current -> observe(me) }
  :: d_step { me.step == IDLE && !me.primary && me.is_current && me.sees != _pid && me.silence == 0 -> me.step = COMPETING }
  :: d_step { me.step == CLAIMING ->
       assert(me.has_commit || !acknowledged);
       write_lock(_pid); me.lease = LEASE }

  /* A request fails, or Patroni starts again. That keeps the lease, and can only make a silence longer. */
  :: d_step { me.step != IDLE -> become_idle(me) }
  od
}

active proctype clock() {
  do
  :: d_step {
       for (each : 0 .. 2) {
         all[each].lease = (all[each].lease > 0 -> all[each].lease - 1 : 0);
         all[each].pending = (all[each].pending > 0 -> all[each].pending - 1 : 0);
         all[each].silence = (all[each].silence > 0 -> all[each].silence - 1 : 0)
       }
       skip
     }
  od
}
