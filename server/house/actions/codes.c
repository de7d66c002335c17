#include "server/house/actions/codes.h"

#include "server/house/state/load.h"
#include "server/house/state/quota.h"
#include "server/house/state/refusal.h"

bool
codes_check_invite(struct session *session, const char *code)
{
	const struct table *table = load_table_by_code(session->house, code);

	if (table && table->row.phase == PHASE_INVITING)
		return true;
	refuse(session, CAUSE_BAD_CODE, "%s",
	       table ? "someone has already taken that invite." : "no open invite has that code.");
	session->refusal->field = "code";
	return false;
}

bool
codes_check(struct session *session, const char *typed, char *code)
{
	if (!secret_read(typed, code, CODE_LENGTH))
		return refuse(session, CAUSE_BAD_CODE,
		              "a code is %d letters and digits, as in K7M2QX.", CODE_LENGTH);
	if (!quota_check(session, QUOTA_CODES))
		return false;
	if (codes_check_invite(session, code))
		return true;
	quota_spend(session, QUOTA_CODES);
	return false;
}
