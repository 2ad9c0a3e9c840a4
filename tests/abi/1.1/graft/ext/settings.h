/* The extension "graft.settings": what a player can choose about a plugin. */
#ifndef GRAFT_EXT_SETTINGS_H
#define GRAFT_EXT_SETTINGS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_SETTINGS "graft.settings"

/* Sent to a plugin's objects at the start of the first tick in which a setting has a new value. */
#define GRAFT_SETTING_CHANGED "graft.settingChanged" /* the setting's graft_name */

enum { GRAFT_SETTING_SWITCH = 1, GRAFT_SETTING_NUMBER, GRAFT_SETTING_CHOICE };

typedef struct graft_setting_choice {
    const char* name;
    const char* label; /* may be null */
} graft_setting_choice;

typedef struct graft_setting {
    uint32_t size;
    uint32_t kind;
    const char* name;
    const char* label;     /* may be null */
    const char* help;      /* may be null */
    double default_number; /* 0 or 1 for a switch */
    double least, most, step;
    const char* default_choice;
    const graft_setting_choice* choices;
    uint32_t choice_count;
    uint32_t reserved;
} graft_setting;

typedef struct graft_settings {
    uint32_t size;

    /* During `register_types`. */
    void (*add)(const graft_setting* setting);

    /* Reading the world. It is a fault unless the caller's plugin has such a setting. */
    uint32_t (*is_on)(graft_name setting);
    double (*number)(graft_name setting);
    graft_name (*choice)(graft_name setting);
} graft_settings;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
