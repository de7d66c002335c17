#include "server/house/view/link.h"

#include <qrencode.h>

void
draft_add_link(struct draft *draft, const char *url)
{
	QRcode *code = must(QRcode_encodeString8bit(url, 0, QR_ECLEVEL_L));
	const size_t width = (size_t)code->width;
	Link *link = DRAFT_NEW(draft, Link, LINK__INIT);

	link->url = lend(url);
	link->n_qr = width;
	link->qr = draft_alloc(draft, width * sizeof *link->qr);
	for (size_t y = 0; y < width; y++) {
		char *row = link->qr[y] = draft_alloc(draft, width + 1);

		for (size_t x = 0; x < width; x++)
			row[x] = code->data[y * width + x] & 1 ? '#' : ' ';
		row[width] = '\0';
	}
	QRcode_free(code);
	draft->view.link = link;
}
