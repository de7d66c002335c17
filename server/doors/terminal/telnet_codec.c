#include "server/doors/terminal/telnet_codec.h"

#include <arpa/telnet.h>
#include <string.h>

#include "common/term/keys.h"

enum state { IN_DATA, AFTER_IAC, AFTER_VERB, IN_OPTION, IN_OPTION_AFTER_IAC };
enum option_state { OFF, ON, ASKED_OFF, ASKED_ON };

static void
say(struct buffer *out, uint8_t verb, uint8_t option)
{
	buffer_add(out, (uint8_t[]){ IAC, verb, option }, 3);
}

void
telnet_probe(struct buffer *out)
{
	say(out, DO, TELOPT_TTYPE);
	buffer_add_text(out, "\r   \r");
}

/* Asks for what is wanted, unless an earlier request is still to be answered. */
static void
pursue(struct telnet_option *ours, uint8_t option, struct buffer *out)
{
	if (ours->state != (ours->wanted ? OFF : ON))
		return;
	ours->state = ours->wanted ? ASKED_ON : ASKED_OFF;
	say(out, ours->wanted ? WILL : WONT, option);
}

void
telnet_set_character_mode(struct telnet_codec *codec, bool on, struct buffer *out)
{
	if (codec->character_mode == on)
		return;
	codec->character_mode = codec->echo.wanted = codec->no_go_ahead.wanted = on;
	pursue(&codec->echo, TELOPT_ECHO, out);
	pursue(&codec->no_go_ahead, TELOPT_SGA, out);
}

void
telnet_ask_terminal(struct buffer *out)
{
	buffer_add(out, (uint8_t[]){ IAC, SB, TELOPT_TTYPE, TELQUAL_SEND, IAC, SE }, 6);
}

void
telnet_go_ahead(const struct telnet_codec *codec, struct buffer *out)
{
	if (codec->wants_go_ahead)
		buffer_add(out, (uint8_t[]){ IAC, GA }, 2);
}

static void
ask_once(bool *asked, uint8_t option, struct buffer *out)
{
	if (!*asked)
		say(out, DO, option);
	*asked = true;
}

static enum telnet_event
hear_will(struct telnet_codec *codec, uint8_t option, struct buffer *out)
{
	if (option == TELOPT_NAWS) {
		ask_once(&codec->asked_window, option, out);
	} else if (option == TELOPT_SGA) {
		ask_once(&codec->asked_no_go_ahead, option, out);
	} else if (option != TELOPT_TTYPE) {
		say(out, DONT, option);
	} else if (!codec->asked_terminal) {
		codec->asked_terminal = true;
		ask_once(&codec->asked_window, TELOPT_NAWS, out);
		return TELNET_HAS_TERMINAL;
	}
	return TELNET_NOTHING;
}

/* RFC 1123 says that SGA must always be accepted. To echo is only of use in full screen. */
static void
hear_do(struct telnet_option *ours, uint8_t option, struct buffer *out)
{
	if (!ours || ours->state == OFF) {
		say(out, option == TELOPT_SGA ? WILL : WONT, option);
		if (ours && option == TELOPT_SGA)
			*ours = (struct telnet_option){ .state = ON, .wanted = true };
		return;
	}
	ours->state = ours->state == ASKED_OFF && !ours->wanted ? OFF : ON;
	pursue(ours, option, out);
}

static enum telnet_event
hear_dont(struct telnet_option *ours, uint8_t option, struct buffer *out)
{
	const bool is_refusal = ours->state == ON || ours->state == ASKED_ON;

	if (ours->state == ON)
		say(out, WONT, option);
	*ours = (struct telnet_option){ .state = OFF, .wanted = ours->wanted && !is_refusal };
	pursue(ours, option, out);
	return is_refusal ? TELNET_WANTS_LINES : TELNET_NOTHING;
}

/* Only a request for change is answered, so no exchange can loop. */
static enum telnet_event
negotiate(struct telnet_codec *codec, uint8_t option, struct buffer *out)
{
	struct telnet_option *ours = option == TELOPT_ECHO  ? &codec->echo
	                             : option == TELOPT_SGA ? &codec->no_go_ahead
	                                                    : NULL;

	if (codec->verb == WILL)
		return hear_will(codec, option, out);
	if (codec->verb == WONT) {
		if (option == TELOPT_SGA && codec->asked_no_go_ahead)
			say(out, DONT, option);
		codec->asked_no_go_ahead &= option != TELOPT_SGA;
		return TELNET_NOTHING;
	}
	if (option == TELOPT_SGA)
		codec->wants_go_ahead = codec->verb == DONT;
	if (codec->verb == DO)
		hear_do(ours, option, out);
	return codec->verb == DONT && ours ? hear_dont(ours, option, out) : TELNET_NOTHING;
}

static enum telnet_event
end_option(struct telnet_codec *codec)
{
	const uint8_t *option = codec->option;

	codec->option[codec->option_length] = '\0';
	if (option[0] == TELOPT_TTYPE && codec->option_length >= 2 && option[1] == TELQUAL_IS)
		return TELNET_TERMINAL_TYPE;
	if (option[0] != TELOPT_NAWS || codec->option_length != 5)
		return TELNET_NOTHING;
	codec->columns = (uint16_t)(option[1] << 8 | option[2]);
	codec->rows = (uint16_t)(option[3] << 8 | option[4]);
	return TELNET_WINDOW;
}

static enum telnet_event
typed(struct telnet_codec *codec, uint8_t byte)
{
	codec->data = byte;
	return TELNET_DATA;
}

/* A client that edits its own lines sends some keys as commands. */
static enum telnet_event
command(struct telnet_codec *codec, uint8_t byte)
{
	codec->state = IN_DATA;
	switch (byte) {
	case IAC:
		return typed(codec, IAC);
	case IP:
		return typed(codec, CONTROL('C'));
	case xEOF:
		return typed(codec, CONTROL('D'));
	case EC:
		return typed(codec, DELETE);
	case EL:
		return typed(codec, CONTROL('U'));
	case AYT:
		return TELNET_ARE_YOU_THERE;
	case SB:
		codec->state = IN_OPTION;
		codec->option_length = 0;
		break;
	case WILL:
	case WONT:
	case DO:
	case DONT:
		codec->state = AFTER_VERB;
		codec->verb = byte;
		break;
	default:
		break;
	}
	return TELNET_NOTHING;
}

enum telnet_event
telnet_feed(struct telnet_codec *codec, uint8_t byte, struct buffer *out)
{
	const enum state state = codec->state;

	if (byte == IAC && (state == IN_DATA || state == IN_OPTION)) {
		codec->state = state == IN_DATA ? AFTER_IAC : IN_OPTION_AFTER_IAC;
		return TELNET_NOTHING;
	}
	if (state == IN_OPTION || (state == IN_OPTION_AFTER_IAC && byte == IAC)) {
		codec->state = IN_OPTION;
		if (codec->option_length < sizeof codec->option - 1)
			codec->option[codec->option_length++] = byte;
		return TELNET_NOTHING;
	}

	codec->state = IN_DATA;
	if (state == IN_DATA)
		return typed(codec, byte);
	if (state == AFTER_VERB)
		return negotiate(codec, byte, out);
	return state == IN_OPTION_AFTER_IAC && byte == SE ? end_option(codec)
	                                                  : command(codec, byte);
}

const char *
telnet_terminal(const struct telnet_codec *codec)
{
	return (const char *)codec->option + 2;
}

void
telnet_add_text(struct buffer *out, const uint8_t *text, size_t size)
{
	for (const uint8_t *end; size && (end = memchr(text, '\n', size)); text = end + 1) {
		buffer_add(out, text, (size_t)(end - text));
		buffer_add_text(out, "\r\n");
		size -= (size_t)(end - text) + 1;
	}
	buffer_add(out, text, size);
}
