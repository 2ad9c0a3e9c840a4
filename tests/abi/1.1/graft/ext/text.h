/* The extension "graft.text": the size of a text as the player will see it. */
#ifndef GRAFT_EXT_TEXT_H
#define GRAFT_EXT_TEXT_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_TEXT "graft.text"

typedef struct graft_text {
    uint32_t size;

    /* Only in `render`. The text is translated, and wrapped unless `wrap_at` is 0. */
    graft_vec2 (*measure)(const char* utf8, float wrap_at);
} graft_text;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
