/* The coach's review of a finished game. */
#include "server/house/play/review.h"
#include "server/house/screens/explore.h"
#include "server/house/screens/replay_steps.h"
#include "server/house/screens/screen.h"
#include "server/house/state/load.h"
#include "server/house/state/public_id.h"
#include "server/house/state/session.h"
#include "server/house/view/encode.h"
#include "server/house/view/review_comments.h"

/* With none named, it is the one that has just ended at the session's table. */
static int64_t
game_of(const struct session *session)
{
	return session->open.replay.game ? session->open.replay.game : session->table->row.game;
}

static bool
has_game(const struct session *session)
{
	return session->open.replay.game || (session->table && session_is_at_result(session));
}

static bool
can_be_reviewed(const struct game *game)
{
	return game->result != RESULT_OPEN && game->moves;
}

void
screen_settle_review(struct session *session)
{
	const int64_t id = session->open.screen == SCREEN_REVIEW ? game_of(session) : 0;
	struct game_row row;
	struct game game;

	if (!review_follow(session, id) && id &&
	    load_finished_game(session->house, id, &row, &game) && can_be_reviewed(&game) &&
	    !store_has_failed(session->house->store))
		review_begin(session, id, &game);
}

static unsigned
move_shown(const struct session *session, const struct review *review)
{
	unsigned mistakes[COACH_MOST_MISTAKES];

	if (session->open.replay.move)
		return session->open.replay.move < review->game.moves ? session->open.replay.move
		                                                      : review->game.moves;
	return coach_list_mistakes(review, mistakes) ? mistakes[0] : 1;
}

static void
describe_review(struct draft *draft, const struct session *session)
{
	const struct review *review = review_find(session->house, game_of(session));
	struct game game;
	const struct game_row *row = steps_read_game(draft, session, game_of(session), &game);
	char token[TOKEN_SIZE];

	if (!row || !can_be_reviewed(&game)) {
		draft_add_note(draft, TONE_WARNING, "No finished game here has that address.");
		return;
	}

	const unsigned shown = review ? move_shown(session, review) : 0;

	if (session->open.replay.game)
		steps_seat(draft, session, row);
	else
		encode_table(draft, session, session->table);
	steps_describe(draft, row, &game, shown);
	draft->view.address =
		draft_text(draft, "game=%s&review=%u",
	                   token_make(session->house, TOKEN_GAME, row->id, token), shown);
	draft->view.share = draft->view.address;
	if (session->from.page_url)
		draft->view.share_url =
			DRAFT_JOIN(draft, session->from.page_url, "?", draft->view.share);
	draft->view.table->turn = MARK_NONE; /* the coach speaks of the move before */
	draft->view.table->thinking = !review;
	if (review)
		review_add_comments(draft, review, shown);
	else
		draft->view.status = lend("The coach is going through the game.");
}

static void
offer_review(struct draft *draft, const struct session *session)
{
	const struct review *review = review_find(session->house, game_of(session));
	const unsigned shown = review ? move_shown(session, review) : 1;
	const unsigned last = review ? review->game.moves : 1;
	unsigned next = shown % last + 1;

	while (review && next != shown && !coach_is_mistake(review, next))
		next = next % last + 1;
	steps_offer(draft, session, shown, 1, last);

	Open *open = draft_offer_open(draft, "m", "Next mistake", SCREEN_REVIEW);

	draft_last_offer(draft)->slot = SLOT_LEAD;
	open->page = next;
	open->game = (uint64_t)session->open.replay.game;
	draft_dim_unless(draft, next != shown);
	explore_offer_branches(draft, session, review ? game_of(session) : 0, shown, shown - 1);
	draft_offer_back(draft);
}

const struct screen screen_review = {
	.title = "Review",
	.help = "The coach judges each move, and marks a better square where there was one. "
		"\"By force\" means whatever the other side does, and has been proved. Chances of "
		"\"about\" so much are an estimate, and count a draw as half a win. The graph "
		"shows "
		"X's chances after each move, with dots where they are estimates.",
	.other_parent = SCREEN_REPLAY,
	.place = OPEN_ANYWHERE,
	.applies = has_game,
	.only_looks = true,
	.describe = describe_review,
	.offer = offer_review,
};
