/* The extension "graft.actions": input actions with a label for the controls screen. */
#ifndef GRAFT_EXT_ACTIONS_H
#define GRAFT_EXT_ACTIONS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_ACTIONS "graft.actions"

typedef struct graft_actions {
    uint32_t size;

    /* During `register_types`, in place of the host's `add_action`. */
    void (*add)(graft_name action, const char* default_keys, const char* label);
} graft_actions;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
