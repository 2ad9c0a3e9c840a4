/* The extension "graft.sheets": animations from Aseprite, and frames with times of their own. */
#ifndef GRAFT_EXT_SHEETS_H
#define GRAFT_EXT_SHEETS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_SHEETS "graft.sheets"

/* Both are for `register_types`, and describe the type that `add_type` adds next. */
typedef struct graft_sheets {
    uint32_t size;

    /* `path` is of Aseprite's exported JSON, in the plugin's folder. If `tag` is null, each tag
       becomes the animations of the state that it is named for. Otherwise that one tag becomes the
       animation `name`. */
    void (*add_sheet)(const char* path, const char* tag, const char* name);
    /* As `add_animation`, with a time for each frame in place of `frame_time`. */
    void (*add_timed_animation)(const graft_animation* animation, const float* seconds,
                                uint32_t count);
} graft_sheets;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
