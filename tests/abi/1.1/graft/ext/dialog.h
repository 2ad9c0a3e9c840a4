/* The extension "graft.dialog": lines of speech, questions and list menus, which the game shows. */
#ifndef GRAFT_EXT_DIALOG_H
#define GRAFT_EXT_DIALOG_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_DIALOG "graft.dialog"

/* The message that the object which added a step is sent. Its payload is one graft_name. */
#define GRAFT_CHOSEN_MESSAGE "graft.chosen"
/* That name, when the player backs out. */
#define GRAFT_CHOICE_CANCEL "cancel"

enum {
    GRAFT_DIALOG_SPEECH, /* a question if it has rows */
    GRAFT_DIALOG_MENU,
    GRAFT_DIALOG_CUE /* shows nothing, and sends the name of its one row */
};

#define GRAFT_DIALOG_PAUSES 1U

typedef struct graft_dialog_row {
    graft_name name;
    const char* label;
    const char* value;
    const char* help;
    uint32_t is_disabled;
    uint32_t unused;
} graft_dialog_row;

/* The host copies every text. A null one is empty. */
typedef struct graft_dialog_step {
    uint32_t size;
    uint32_t kind;     /* GRAFT_DIALOG_SPEECH, _MENU or _CUE */
    const char* title; /* the speaker, or the menu's heading */
    const char* text;
    const graft_dialog_row* rows;
    uint32_t row_count;
    uint32_t flags; /* GRAFT_DIALOG_PAUSES */
} graft_dialog_step;

typedef struct graft_dialog {
    uint32_t size;

    /* After the steps that wait; or before them, from a handler of GRAFT_CHOSEN_MESSAGE. */
    void (*add)(const graft_dialog_step* step);
    /* Drops all the steps of the calling plugin. */
    void (*close)(void);
    /* Whether any plugin has a step that is shown or waits. */
    uint32_t (*is_open)(void);
} graft_dialog;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
