/* The extension "graft.files": a plugin's own data files. */
#ifndef GRAFT_EXT_FILES_H
#define GRAFT_EXT_FILES_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_FILES "graft.files"

/* As UTF-8 with no byte order mark, and with "\n" at the ends of lines. */
#define GRAFT_FILE_TEXT 1U

typedef struct graft_files {
    uint32_t size;

    /* The first call for a path must be made during `register_types`. The bytes are followed by a
       zero, and last for as long as the plugin is loaded. A failure is the plugin's fault. */
    const char* (*read)(const char* path, uint32_t flags, uint32_t* length);
} graft_files;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
