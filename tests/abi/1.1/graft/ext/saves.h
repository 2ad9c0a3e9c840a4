/* The extension "graft.saves": saved state that rewinds with the world, and the end of a level. */
#ifndef GRAFT_EXT_SAVES_H
#define GRAFT_EXT_SAVES_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_SAVES "graft.saves"

/* Broadcast by the host once, at the end of the tick in which `finish_level` was called. */
#define GRAFT_LEVEL_FINISHED "graft.levelFinished" /* the level's time in ticks, a uint64_t */

/* What these mark is saved as before, but a rewind or a restart undoes changes to it. */
typedef struct graft_saves {
    uint32_t size;

    /* During `register_types`, after `add_field` with GRAFT_ROLE_SAVED. */
    void (*mark_field)(const char* field);
    /* Changing the world, before `set_flag` with GRAFT_SCOPE_SAVE. It holds for this level. */
    void (*mark_flag)(graft_name flag);
} graft_saves;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
