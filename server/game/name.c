#include "server/game/name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define LETTER "\\p{L}[\\p{M}\\u200c\\u200d\\u180e\u05f3\u0f0b]*"
#define WORD                                                                                       \
	"(?!\\p{Changes_When_Titlecased})" LETTER                                                  \
	"(?:['\u2018\u2019\u2010\u2011\\x2d\u00b7\u058a\u05f4\u2027\u30a0\u30fb]?" LETTER ")*"

const char name_pattern[] = "^\\s*" WORD "(?:\\s+" WORD ")*\\s*$";

enum {
	SHARP_S = 0xdf,
	GERESH = 0x5f3,
	TSHEG = 0xf0b,
	NON_JOINER = 0x200c,
	JOINER = 0x200d,
	VIRAMA_CLASS = 9
};

enum kind {
	KIND_SPACE,
	KIND_LETTER,
	KIND_ACCENT,
	KIND_JOINER,
	KIND_SHAPER, /* shows nothing, but changes the shape of the letters beside it */
	KIND_DIGIT,
	KIND_SYMBOL,
	KIND_INVISIBLE
};

/* A name being rebuilt from the parts of the typed text that may stay. */
struct builder {
	char *name;
	size_t length;
	unsigned points;
	int32_t last; /* the point that was kept last */
	int32_t gap;  /* the space or joiner that is due before the next letter, or 0 */
	enum name_fault fault;
	enum name_kind kind;
};

static char *
transform(const char *text, utf8proc_option_t options)
{
	utf8proc_uint8_t *result = NULL;

	utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
	             UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options);
	return (char *)result;
}

/* Steps over one code point of valid UTF-8. */
static int32_t
next_point(const char **text)
{
	int32_t point = 0;

	*text += utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &point);
	return point;
}

/* Phones and word processors type their own apostrophes and hyphens. */
static int32_t
straighten(int32_t point)
{
	if (point == 0x2018 || point == 0x2019)
		return '\'';
	return point == 0x2010 || point == 0x2011 ? '-' : point;
}

static enum kind
kind_of(int32_t point)
{
	const utf8proc_property_t *property = utf8proc_get_property(point);
	const int category = property->category;

	/* The marks that UAX 31 allows between letters, and two of them that may also end a word.
	 */
	if (point == '\'' || point == '-' || point == 0xb7 || point == 0x58a || point == 0x5f4 ||
	    point == 0x2027 || point == 0x30a0 || point == 0x30fb)
		return KIND_JOINER;
	if (point == GERESH || point == TSHEG)
		return KIND_ACCENT;
	if (point == NON_JOINER || point == JOINER || (point >= 0x180b && point <= 0x180f) ||
	    (point >= 0xe0100 && point <= 0xe01ef))
		return KIND_SHAPER;
	if (point == '\t' || category == UTF8PROC_CATEGORY_ZS)
		return KIND_SPACE;
	/* The Hangul fillers are letters that show nothing. */
	if (property->ignorable || category >= UTF8PROC_CATEGORY_ZL || point == 0x115f ||
	    point == 0x1160 || point == 0x3164 || point == 0xffa0)
		return KIND_INVISIBLE;
	if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)
		return KIND_LETTER;
	if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC)
		return KIND_ACCENT;
	return category == UTF8PROC_CATEGORY_ND ? KIND_DIGIT : KIND_SYMBOL;
}

static void
blame(struct builder *builder, enum name_fault fault)
{
	if (builder->fault == NAME_OK || fault < builder->fault)
		builder->fault = fault;
}

static void
keep(struct builder *builder, int32_t point)
{
	if (++builder->points > NAME_MOST_POINTS) {
		blame(builder, NAME_TOO_LONG);
		return;
	}
	builder->last = point;
	builder->length += (size_t)utf8proc_encode_char(point, (utf8proc_uint8_t *)builder->name +
	                                                               builder->length);
}

static void
add_letter(struct builder *builder, int32_t letter)
{
	const bool starts_word = !builder->points || builder->gap == ' ';
	const int32_t title = letter == SHARP_S ? 'S' : utf8proc_totitle(letter);

	if (builder->gap)
		keep(builder, builder->gap);
	builder->gap = 0;
	if (starts_word && title != letter)
		blame(builder, NAME_LOWER_CASE);
	keep(builder, starts_word ? title : letter);
}

/* Whether the script of `letter` spells words with `shaper`. */
static bool
is_shaped_by(int32_t letter, int32_t shaper)
{
	const bool is_mongolian = letter >= 0x1820 && letter <= 0x18af;

	if (shaper > JOINER) /* a variant of an ideograph */
		return (letter >= 0x3400 && letter <= 0x9fff) ||
		       (letter >= 0x20000 && letter <= 0x3ffff);
	/* From Arabic to Sinhala; Myanmar; Khmer. */
	return is_mongolian || (shaper >= NON_JOINER && ((letter >= 0x600 && letter <= 0xdff) ||
	                                                 (letter >= 0x1000 && letter <= 0x109f) ||
	                                                 (letter >= 0x1780 && letter <= 0x17ff)));
}

static void
add_shaper(struct builder *builder, int32_t shaper, int32_t following)
{
	const bool is_inside =
		kind_of(following) == KIND_LETTER || kind_of(following) == KIND_ACCENT;

	if (builder->gap || !is_shaped_by(builder->last, shaper))
		blame(builder, NAME_INVISIBLE);
	/* Keyboards leave strays at the ends of words, where only a virama gives one any effect. */
	else if (is_inside || (shaper != NON_JOINER && shaper != JOINER) ||
	         utf8proc_get_property(builder->last)->combining_class == VIRAMA_CLASS)
		keep(builder, shaper);
}

static void
end_word(struct builder *builder)
{
	if (builder->gap && builder->gap != ' ')
		blame(builder, NAME_LOOSE_JOINER);
	builder->gap = builder->points ? ' ' : 0;
}

static void
add_point(struct builder *builder, int32_t point, const char *rest)
{
	const bool after_letter = builder->points && !builder->gap;

	switch (kind_of(point)) {
	case KIND_LETTER:
		add_letter(builder, point);
		break;
	case KIND_ACCENT:
		if (after_letter)
			keep(builder, point);
		else
			blame(builder, NAME_SYMBOL);
		break;
	case KIND_JOINER:
		if (after_letter)
			builder->gap = point;
		else
			blame(builder, NAME_LOOSE_JOINER);
		break;
	case KIND_SHAPER:
		add_shaper(builder, point, next_point(&rest));
		break;
	case KIND_SPACE:
		end_word(builder);
		break;
	case KIND_SYMBOL:
		blame(builder, NAME_SYMBOL);
		end_word(builder);
		break;
	case KIND_DIGIT:
		if (builder->kind == NAME_OF_TOURNAMENT ||
		    (builder->kind == NAME_OF_BOT && builder->points))
			add_letter(builder, point);
		else
			blame(builder,
			      builder->kind == NAME_OF_BOT ? NAME_FIRST_DIGIT : NAME_DIGIT);
		break;
	case KIND_INVISIBLE:
		blame(builder, NAME_INVISIBLE);
		break;
	}
}

static enum name_fault
rebuild(enum name_kind kind, const char *typed, char name[NAME_SIZE])
{
	struct builder builder = { .name = name, .kind = kind };
	char *composed = transform(typed, 0);

	name[0] = '\0';
	if (!composed)
		return NAME_NOT_UTF8;
	for (const char *rest = composed; *rest;) {
		const int32_t point = straighten(next_point(&rest));

		add_point(&builder, point, rest);
	}
	free(composed);
	end_word(&builder);
	name[builder.length] = '\0';

	if (builder.fault == NAME_OK && !builder.points)
		return NAME_EMPTY;
	if (builder.fault == NAME_OK && name_same(name, NAME_COMPUTER))
		return NAME_RESERVED;
	return builder.fault;
}

enum name_fault
name_check_as(enum name_kind kind, const char *typed, char name[NAME_SIZE])
{
	const enum name_fault fault = rebuild(kind, typed, name);
	char suggestion[NAME_SIZE];

	if (fault == NAME_OK)
		return NAME_OK;
	/* What is left of a cut or of an escape sequence is nothing that anyone meant. */
	if (fault <= NAME_INVISIBLE || rebuild(kind, name, suggestion) != NAME_OK)
		suggestion[0] = '\0';
	memcpy(name, suggestion, strlen(suggestion) + 1);
	return fault;
}

enum name_fault
name_check(const char *typed, char name[NAME_SIZE])
{
	return name_check_as(NAME_OF_PERSON, typed, name);
}

bool
name_same(const char *one, const char *other)
{
	char *first = transform(one, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
	char *second = transform(other, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
	const bool same = first && second && strcmp(first, second) == 0;

	free(first);
	free(second);
	return same;
}

/* Tells apart the alphabets that share letter shapes with one another; 0 for any other script. */
static int
alphabet_of(int32_t letter)
{
	static const struct {
		int32_t first, last;
	} alphabets[] = {
		{ 'a', 'z' },     { 0x80, 0x2af },    /* plain Latin, and the rest of it */
		{ 0x370, 0x3ff }, { 0x400, 0x52f },   /* Greek, Cyrillic */
		{ 0x530, 0x58f }, { 0x13a0, 0x13ff }, /* Armenian, Cherokee */
	};

	for (size_t i = 0; i < sizeof alphabets / sizeof *alphabets; i++)
		if (letter >= alphabets[i].first && letter <= alphabets[i].last)
			return (int)i + 1;
	return 0;
}

/* Errs towards yes, which only costs showing a tag. */
static bool
letters_alike(int32_t one, int32_t other)
{
	if (one == other || (one == 'i' && other == 'l') || (one == 'l' && other == 'i'))
		return true;
	return alphabet_of(one) && alphabet_of(other) && alphabet_of(one) != alphabet_of(other);
}

bool
name_alike(const char *one, const char *other)
{
	char *folded[2] = { name_fold(one), name_fold(other) };
	const char *first = folded[0];
	const char *second = folded[1];
	bool alike = first && second;

	while (alike && (*first || *second))
		alike = *first && *second && letters_alike(next_point(&first), next_point(&second));
	free(folded[0]);
	free(folded[1]);
	return alike;
}

char *
name_fold(const char *text)
{
	return transform(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK |
	                               UTF8PROC_LUMP | UTF8PROC_IGNORE);
}
