/* The extension "graft.objects": changing any plugin's object. */
#ifndef GRAFT_EXT_OBJECTS_H
#define GRAFT_EXT_OBJECTS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_OBJECTS "graft.objects"

typedef struct graft_objects {
    uint32_t size;

    /* Changing the world. These two give 0 if the object is gone or has no such property. A value
     * that the property cannot take is a fault of the caller. */
    uint32_t (*set_property)(graft_handle object, const graft_property* property);
    uint32_t (*set_list)(graft_handle object, const char* name, const graft_property* items,
                         uint32_t count); /* the items' names are not read */
    /* An object is not drawn while any caller that has hidden it is there. */
    void (*set_hidden)(graft_handle object, uint32_t is_hidden);

    /* Reading the world. */
    uint32_t (*is_hidden)(graft_handle object);
} graft_objects;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
