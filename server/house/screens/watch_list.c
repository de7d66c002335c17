#include "server/house/screens/watch_list.h"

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
