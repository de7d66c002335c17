#include "server/house/screens/replay_steps.h"

#include "server/house/state/credential.h"
#include "server/house/state/load.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/words.h"

const struct game_row *
steps_read_game(struct draft *draft, const struct session *session, int64_t id, struct game *game)
{
	struct game_row *row = draft_alloc(draft, sizeof *row);

	return load_finished_game(session->house, id, row, game) ? row : NULL;
}

Board *
steps_describe(struct draft *draft, const struct game_row *row, const struct game *game,
               unsigned shown)
{
	Table *table = draft->view.table;
	const bool is_last = shown == game->moves;
	struct game earlier;

	game_rewind(game, shown, &earlier);
	draft->view.caption = words_kind(draft, &row->rules, row->result.rated);
	table->move = shown + 1;
	table->turn = is_last ? MARK_NONE : encode_mark(earlier.position.turn);
	table->outcome = is_last ? (Outcome)game->result : OUTCOME_NONE;

	Board *board = encode_board(draft, &earlier);

	encode_moves(draft, game);
	words_note_move(draft, &earlier, SLOT_USUAL);
	words_note_bust(draft, &earlier, 1);
	draft->view.status =
		draft_text(draft, "Move %u of %u.%s%s", shown, game->moves, is_last ? " " : "",
	                   is_last ? words_outcome(draft, game) : "");
	return board;
}

void
steps_offer(struct draft *draft, const struct session *session, unsigned wanted, unsigned first,
            unsigned last)
{
	const unsigned shown = wanted < last ? wanted : last;
	const struct {
		const char *hotkey, *label;
		Role role;
		bool is_on_offer;
		unsigned page;
	} steps[] = {
		{ "n", "Next move", ROLE_NEXT, shown < last, shown + 1 },
		{ "p", "Previous move", ROLE_PREVIOUS, shown > first, shown - 1 },
		{ "f", "First move", ROLE_FIRST, shown > first, first },
		{ "l", "Last move", ROLE_LAST, shown < last, last },
	};

	for (size_t i = 0; i < COUNT_OF(steps); i++) {
		draft_offer_step(draft, steps[i].hotkey, steps[i].label, steps[i].role,
		                 session->open.screen, steps[i].page)
			->game = (uint64_t)session->open.replay.game;
		draft_dim_unless(draft, steps[i].is_on_offer);
	}
}

void
steps_seat(struct draft *draft, const struct session *session, const struct game_row *row)
{
	const bool with_tags = row->mode != MODE_KEYBOARD &&
	                       name_alike(row->seats[SIDE_X].name, row->seats[SIDE_O].name);
	Table *table = encode_seats(draft, session_player_id(session), row->mode, row->seats,
	                            &row->rules, with_tags);

	table->game = (uint64_t)row->id;
}
