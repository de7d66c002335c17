/* The house, its store and its clock. */
#include "tests/unit/rig.h"

#include "common/base/buffer.h"
#include "common/base/text.h"
#include "common/wire/arena.h"
#include "common/wire/field.h"
#include "common/wire/pack.h"

static sqlite3 *last_opened;

static int
note_database(sqlite3 *db, char **error, const sqlite3_api_routines *api)
{
	(void)error;
	(void)api;
	last_opened = db;
	return SQLITE_OK;
}

static int
veto_commit(void *rig)
{
	return ((struct rig *)rig)->commits_fail;
}

static int
veto_read(unsigned event, void *context, void *statement, void *sql)
{
	struct rig *rig = context;

	(void)event;
	(void)sql;
	if (rig->reads_until_failure && sqlite3_column_count(statement) &&
	    !--rig->reads_until_failure)
		sqlite3_interrupt(rig->db);
	return 0;
}

static void
keep_view(struct guest *guest, const View *view)
{
	struct buffer packed = { 0 };

	pack_add(&packed, &view->base, false);
	assert_in_range(packed.length, 1, LIMIT_REPLY);
	view__free_unpacked(guest->view, NULL);
	guest->view = must(view__unpack(NULL, packed.length, packed.bytes));
	assert_true(fields_are_equal(&view->base, &guest->view->base));
	buffer_clear(&packed);
	if (view->identity)
		snprintf(guest->key, sizeof guest->key, "%s", view->identity->key);
	if (view->identity && guest->device)
		snprintf(guest->device->key, sizeof guest->key, "%s%s", view->identity->key,
		         view->identity->device_key);
}

static void
add_to_digest(struct rig *rig, const ServerMessage *message)
{
	struct buffer packed = { 0 };

	buffer_add(&packed, rig->digest, sizeof rig->digest);
	pack_add(&packed, &message->base, false);
	SHA256(packed.bytes, packed.length, rig->digest);
	buffer_clear(&packed);
}

static void
tell(void *owner, const ServerMessage *message)
{
	struct guest *guest = owner;
	const Refusal *refusal =
		message->kind_case == SERVER_MESSAGE__KIND_REFUSAL ? message->refusal : NULL;
	const View *view = message->kind_case == SERVER_MESSAGE__KIND_VIEW ? message->view
	                   : refusal                                       ? refusal->view
	                                                                   : NULL;

	assert_false(guest->closed);
	add_to_digest(guest->rig, message);
	if (guest->is_deaf)
		return;
	guest->told_at = ++guest->rig->messages;
	if (view)
		keep_view(guest, view);
	if (view && view->pushed) {
		guest->pushes++;
		return;
	}
	if (message->kind_case == SERVER_MESSAGE__KIND_EXPORT)
		snprintf(guest->rig->exported, sizeof guest->rig->exported, "%s",
		         message->export->text);
	guest->replies++;
	guest->cause = refusal ? refusal->cause : CAUSE_UNSPECIFIED;
	guest->closed = refusal && refusal->closing;
	snprintf(guest->refusal, sizeof guest->refusal, "%s", refusal ? refusal->text : "");
}

static void
turned_away(void *guest, const char *what)
{
	(void)what;
	((struct guest *)guest)->rig->reports++;
}

static void
start_search(void *context, const struct search_job *search)
{
	struct rig *rig = context;

	assert_true(rig->search_count < RIG_MOST_SEARCHES);
	rig->searches[rig->search_count++] = *search;
}

static void
remove_search(struct rig *rig, size_t index)
{
	memmove(&rig->searches[index], &rig->searches[index + 1],
	        (--rig->search_count - index) * sizeof *rig->searches);
}

static void
drop_search(void *context, uint64_t number)
{
	struct rig *rig = context;
	size_t index = 0;

	while (index < rig->search_count && rig->searches[index].number != number)
		index++;
	assert_true(index < rig->search_count);
	remove_search(rig, index);
}

static void
notify(void *context, const struct notification *notification)
{
	struct rig *rig = context;

	assert_true(notification->lifetime > 0);
	rig->notifications++;
	rig->notified = notification->player;
	snprintf(rig->notification, sizeof rig->notification, "%s: %s", notification->title,
	         notification->text);
	snprintf(rig->notified_route, sizeof rig->notified_route, "%s", notification->route);
}

static const char *
check_subscription(void *context, const Subscription *subscription)
{
	(void)context;
	(void)subscription;
	return NULL;
}

static void
fill_random(void *rig, void *bytes, size_t size)
{
	for (size_t i = 0; i < size; i++)
		((uint8_t *)bytes)[i] = (uint8_t)rng_next(&((struct rig *)rig)->rng);
}

static void
open_house(struct rig *rig)
{
	rig->house = house_open(rig->store, &rig->ports, &rig->settings, rig->now);
	assert_non_null(rig->house);
	rig_pass(rig, 0);
}

int
rig_setup(void **state)
{
	struct rig *rig = must_alloc(sizeof *rig);
	char problem[STORE_PROBLEM_SIZE];

	sqlite3_auto_extension((void (*)(void))note_database);
	rig->store = store_open(":memory:", false, problem);
	sqlite3_reset_auto_extension();
	rig->db = last_opened;
	sqlite3_exec(rig->db, "UPDATE counters SET secret = zeroblob(16)", NULL, NULL, NULL);
	sqlite3_commit_hook(rig->db, veto_commit, rig);
	sqlite3_trace_v2(rig->db, SQLITE_TRACE_STMT, veto_read, rig);
	rig->ports = (struct house_ports){ rig,         tell,   turned_away,        start_search,
		                           drop_search, notify, check_subscription, fill_random };
	rig->settings.page_url = "https://example.org/";
	rig->now = (struct moment){ .ticks = 1, .unix_time = 1800000000 };
	open_house(rig);
	*state = rig;
	return 0;
}

int
rig_teardown(void **state)
{
	struct rig *rig = *state;

	for (size_t i = 0; i < rig->guest_count; i++)
		view__free_unpacked(rig->guests[i].view, NULL);
	house_close(rig->house);
	store_close(rig->store);
	free(rig);
	return 0;
}

static void
advance(struct rig *rig, int64_t ms)
{
	rig->now.unix_time += (rig->now.ticks + ms) / SECOND - rig->now.ticks / SECOND;
	rig->now.ticks += ms;
}

bool
rig_pass(struct rig *rig, int64_t ms)
{
	const bool saved = house_commit(rig->house);

	while (house_catch_up(rig->house))
		continue;
	advance(rig, ms);
	house_begin(rig->house, rig->now);
	return saved;
}

void
rig_wait(struct rig *rig, int64_t ms)
{
	rig_pass(rig, 0);
	while (ms) {
		const int64_t step =
			house_patience(rig->house) < ms ? house_patience(rig->house) : ms;

		rig_pass(rig, step);
		rig_pass(rig, 0);
		ms -= step;
	}
}

static bool
is_cancelled(void *context)
{
	(void)context;
	return true;
}

void
rig_think_of(struct rig *rig, size_t index)
{
	struct search_job search = rig->searches[index];
	struct effort effort = { .rng = search.rng, .is_cancelled = is_cancelled };

	remove_search(rig, index);
	while (!search_job_run(&search, &effort))
		continue;
	house_answer(rig->house, &search);
}

void
rig_think(struct rig *rig)
{
	while (rig->search_count)
		rig_think_of(rig, 0);
}

void
rig_restart(struct rig *rig, int64_t ms)
{
	house_close(rig->house);
	for (size_t i = 0; i < rig->guest_count; i++)
		rig->guests[i].session = NULL;
	rig->search_count = 0;
	advance(rig, ms);
	open_house(rig);
}

bool
rig_order(struct rig *rig, const char *command, const char *first, const char *second,
          const char *third)
{
	struct report report = { 0 };

	house_obey(rig->house, &(struct order){ command, { first, second, third }, 0 }, &report);

	const bool obeyed = !report.problem.length;
	const struct buffer *said = obeyed ? &report.body : &report.problem;

	snprintf(rig->report, sizeof rig->report, "%.*s", (int)said->length,
	         said->length ? (const char *)said->bytes : "");
	house_clear_report(&report);
	return obeyed;
}

static bool
order_for_player(struct rig *rig, const char *command, uint64_t tag, const char *second,
                 const char *third)
{
	char *word = must_format("%llu", (unsigned long long)tag);
	const bool obeyed = rig_order(rig, command, word, second, third);

	free(word);
	return obeyed;
}

bool
rig_remove_player(struct rig *rig, uint64_t tag)
{
	return order_for_player(rig, "remove", tag, "", "");
}

bool
rig_ban_player(struct rig *rig, uint64_t tag, const char *seconds, const char *reason)
{
	return order_for_player(rig, "ban", tag, seconds, reason);
}

enum { WIDE_LETTERS = 0x20000, WIDE_LETTER_SIZE = 4 };

const char *
widest_text(size_t size)
{
	static char text[LIMIT_LINE];

	memset(text, 'a', size);
	text[size] = '\0';
	for (size_t at = size % WIDE_LETTER_SIZE; at < size;)
		at += text_encode(WIDE_LETTERS, text + at);
	return text;
}

const char *
widest_name(unsigned number, char name[NAME_SIZE])
{
	for (size_t at = 0; at < NAME_SIZE - 1;)
		at += text_encode(WIDE_LETTERS + (int32_t)number, name + at);
	return name;
}

void
rig_use_longest_settings(struct rig *rig)
{
	static char text[LIMIT_ANNOUNCEMENT + 1];
	static char url[LIMIT_LINE / 2];

	strcpy(text, widest_text(LIMIT_ANNOUNCEMENT));
	snprintf(url, sizeof url, "https://%0*d/", (int)(sizeof url - sizeof "https:///"), 0);
	rig->settings = (struct house_settings){ .name = text,
		                                 .message = text,
		                                 .client_address = url,
		                                 .telnet_address = url,
		                                 .ssh_address = url,
		                                 .page_url = url,
		                                 .page_url_is_public = true,
		                                 .push_key = "key" };
}

int64_t
rig_count(struct rig *rig, const char *sql)
{
	sqlite3_stmt *statement = NULL;

	if (sqlite3_prepare_v2(rig->db, sql, -1, &statement, NULL) != SQLITE_OK ||
	    sqlite3_step(statement) != SQLITE_ROW)
		fail_msg("%s", sqlite3_errmsg(rig->db));

	const int64_t count = sqlite3_column_int64(statement, 0);

	sqlite3_finalize(statement);
	return count;
}
