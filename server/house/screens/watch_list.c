#include "server/house/screens/watch_list.h"

#include "server/house/play/lobby.h"
#include "server/house/screens/paging.h"
#include "server/house/screens/screen.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

void
watch_list_describe(struct draft *draft, const struct table *const *tables, size_t count)
{
	if (count)
		draft_sheet(draft, "#\tX\tO\tBoard");
	for (size_t i = 0; i < count; i++) {
		const struct table_row *row = &tables[i]->row;
		Row *line = draft_row(draft, "%zu\t%s\t%s\t%s", i + 1,
		                      encode_name(draft, &row->seats[SIDE_X], true),
		                      encode_name(draft, &row->seats[SIDE_O], true),
		                      boards[row->rules.board]->name);

		line->hotkey = line->cells[0];
		line->card = draft_card(
			draft,
			DRAFT_JOIN(draft,
		                   encode_name(draft, &row->seats[SIDE_X], tables[i]->names_alike),
		                   " v ",
		                   encode_name(draft, &row->seats[SIDE_O], tables[i]->names_alike)),
			words_kind(draft, &row->rules, row->rated), "watch");
	}
}

void
watch_list_offer(struct draft *draft, const struct table *const *tables, size_t count)
{
	for (unsigned i = 0; i < count; i++) {
		const struct table_row *row = &tables[i]->row;

		draft_offer(draft, words_digit(i + 1),
		            draft_text(draft, "Watch %s v %s", row->seats[SIDE_X].name,
		                       row->seats[SIDE_O].name),
		            ACTION__KIND_WATCH);
		DRAFT_DETAILS(draft, watch, Watch, WATCH__INIT)->table = (uint64_t)row->id;
	}
}

uint32_t
watch_list_digest(const struct table *const *tables, size_t count)
{
	uint32_t digest = 0;

	for (size_t i = 0; i < count; i++)
		digest = digest_mix(digest, tables[i]->row.id);
	return digest;
}

static void
describe_tables(struct draft *draft, const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	if (!page.count) {
		draft_note(
			draft, TONE_PLAIN,
			"There is no game to watch just now. This list keeps itself up to date.");
		return;
	}
	watch_list_describe(draft, page.tables, page.count);
	if (page.last_number)
		draft->view.status =
			draft_text(draft, "Page %u of %u.", page.number + 1, page.last_number + 1);
}

static struct digest
digest_tables(const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	return (struct digest){ .matter = digest_mix(watch_list_digest(page.tables, page.count),
		                                     page.last_number) };
}

static void
offer_tables(struct draft *draft, const struct session *session)
{
	const struct lobby_page page = lobby_page(session);

	watch_list_offer(draft, page.tables, page.count);
	paging_offer(
		draft, SCREEN_TABLES,
		(struct paging){ .page = page.number, .has_next = page.number < page.last_number });
	draft_offer_back(draft);
}

const struct screen screen_tables = {
	.title = "Watch a game",
	.help = "Quick matches are listed here, and so are invites whose host has let spectators "
		"in.",
	.name = "games",
	.only_looks = true,
	.describe = describe_tables,
	.offer = offer_tables,
	.digest = digest_tables,
};
