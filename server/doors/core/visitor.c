#include "server/doors/core/visitor.h"

#include "common/base/ticks.h"

void
visitor_arrive(struct visitor *visitor, const struct door *door, struct doors *doors,
               struct admission admission)
{
	visitor->door = door;
	visitor->doors = doors;
	visitor->admission = admission;
	visitor->deadline = ticks_now() + LIMIT_HELLO;
	visitor->deadline_in_a_crowd = NEVER;
	visitor->beat_due = door->beat ? ticks_now() + LIMIT_QUIET : NEVER;
	LIST_INSERT_HEAD(&doors->visitors, visitor, among_all);
	visitor_wake(visitor);
}

void
visitor_wake(struct visitor *visitor)
{
	if (visitor->ready)
		return;
	visitor->ready = true;
	TAILQ_INSERT_TAIL(&visitor->doors->ready, visitor, among_ready);
}

static void
on_alarm(evutil_socket_t unused, short events, void *visitor)
{
	(void)unused;
	(void)events;
	visitor_wake(visitor);
}

void
visitor_wake_at(struct visitor *visitor, int64_t ticks)
{
	const struct timeval wait = ticks_span(ticks - visitor->doors->ticks);

	if (ticks <= visitor->doors->ticks) {
		visitor_wake(visitor);
		return;
	}
	if (!visitor->alarm)
		visitor->alarm = must(evtimer_new(visitor->doors->base, on_alarm, visitor));
	evtimer_add(visitor->alarm, &wait);
}

void
visitor_put_off(struct visitor *visitor, void (*run)(void *visitor))
{
	if (!visitor->dropped)
		task_add(&visitor->doors->tasks, &visitor->task, run, visitor);
}

void
visitor_submit(struct visitor *visitor, const ClientMessage *message)
{
	if (!visitor->session)
		visitor->session = house_enter(
			visitor->doors->house, visitor,
			(struct arrival){ &visitor->admission.address->origin, visitor->door->name,
		                          visitor->admission.peer, visitor->page_url,
		                          visitor->program, visitor->system, visitor->ssh_key,
		                          visitor->ssh_certificate });
	house_receive(visitor->session, message);
}

void
visitor_submit_hello(struct visitor *visitor, Hello hello)
{
	ClientMessage message = CLIENT_MESSAGE__INIT;

	hello.version = PROTOCOL_VERSION;
	message.kind_case = CLIENT_MESSAGE__KIND_HELLO;
	message.hello = &hello;
	visitor_submit(visitor, &message);
}

void
visitor_tell(struct visitor *visitor, const ServerMessage *message)
{
	if (visitor->closing)
		return;
	visitor->door->tell(visitor, message);
	if (message->kind_case == SERVER_MESSAGE__KIND_REFUSAL && message->refusal->closing)
		visitor_close(visitor);
}

void
visitor_refuse(struct visitor *visitor, Cause cause, const char *text)
{
	ServerMessage message = SERVER_MESSAGE__INIT;
	Refusal refusal = REFUSAL__INIT;

	refusal.cause = cause;
	refusal.text = lend(text);
	refusal.closing = true;
	refusal.retry = cause == CAUSE_LIMIT || cause == CAUSE_TIMED_OUT || cause == CAUSE_STOPPING;
	message.kind_case = SERVER_MESSAGE__KIND_REFUSAL;
	message.refusal = &refusal;
	visitor_tell(visitor, &message);
}

void
visitor_close(struct visitor *visitor)
{
	if (visitor->closing)
		return;
	visitor->closing = true;
	visitor->deadline = ticks_now() + LIMIT_LINGER;
	visitor_wake(visitor);
	visitor->door->close(visitor);
}

void
visitor_drop(struct visitor *visitor)
{
	visitor->closing = visitor->dropped = true;
	visitor_wake(visitor);
}

static bool
is_overdue(const struct visitor *visitor, int64_t ticks)
{
	return visitor->deadline <= ticks ||
	       (visitor->deadline_in_a_crowd <= ticks && !visitor->closing &&
	        admission_is_crowded(visitor->doors, &visitor->admission));
}

void
visitor_sweep(struct doors *doors, int64_t ticks)
{
	struct visitor *visitor;

	LIST_FOREACH(visitor, &doors->visitors, among_all) {
		if (visitor->beat_due <= ticks && !visitor->closing) {
			visitor->beat_due =
				ticks + LIMIT_QUIET - SECOND / 2; /* sweeps are a second apart */
			visitor_put_off(visitor, visitor->door->beat);
		}
		if (!is_overdue(visitor, ticks))
			continue;
		if (visitor->closing) {
			visitor_drop(visitor);
		} else {
			doors->limits_hit[LIMIT_HIT_SILENCE]++;
			visitor_refuse(visitor, CAUSE_TIMED_OUT,
			               "Sorry: this connection was silent for too long.");
		}
	}
}

static void
leave_house(struct visitor *visitor)
{
	if (visitor->session)
		house_leave(visitor->session);
	visitor->session = NULL;
}

void
visitor_free(struct visitor *visitor)
{
	leave_house(visitor);
	if (visitor->ready)
		TAILQ_REMOVE(&visitor->doors->ready, visitor, among_ready);
	task_cancel(&visitor->doors->tasks, &visitor->task);
	if (visitor->alarm)
		event_free(visitor->alarm);
	LIST_REMOVE(visitor, among_all);
	admission_end(visitor->doors, &visitor->admission);
	free(visitor->page_url);
	visitor->door->free(visitor);
}

static void
free_at_leisure(void *visitor)
{
	visitor_free(visitor);
}

static void
take_turn(struct visitor *visitor)
{
	struct doors *doors = visitor->doors;

	if (visitor->dropped)
		task_add(&doors->tasks, &visitor->task, free_at_leisure, visitor);
	if (visitor->closing) {
		leave_house(visitor);
		return;
	}
	if (visitor->admission.refusal) {
		visitor_refuse(visitor, CAUSE_LIMIT, visitor->admission.refusal);
		return;
	}

	const int64_t wait =
		admission_pace(doors, &visitor->admission, &visitor->messages, doors->ticks);

	if (wait)
		visitor_wake_at(visitor, doors->ticks + wait);
	else
		visitor->door->take(visitor);
}

size_t
visitor_take_turns(struct doors *doors, int64_t ticks)
{
	struct visitor *visitor;
	size_t count = 0;

	doors->ticks = ticks;
	/* Departures first, so that no one is paired with a connection known to have gone. */
	TAILQ_FOREACH(visitor, &doors->ready, among_ready) {
		if (visitor->closing)
			leave_house(visitor);
		count++;
	}
	/* Whoever asks for another turn during this one joins the queue behind these. */
	for (size_t turn = 0; turn < count; turn++) {
		visitor = TAILQ_FIRST(&doors->ready);
		TAILQ_REMOVE(&doors->ready, visitor, among_ready);
		visitor->ready = false;
		take_turn(visitor);
	}
	return count;
}
