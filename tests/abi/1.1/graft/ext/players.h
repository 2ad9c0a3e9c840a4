/* The extension "graft.players": who is playing, and which hero is whose. */
#ifndef GRAFT_EXT_PLAYERS_H
#define GRAFT_EXT_PLAYERS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_PLAYERS "graft.players"

/* Players are numbered from 0, and player 0 is always there. */
#define GRAFT_MOST_PLAYERS 4U
#define GRAFT_NO_PLAYER 0xfffffffeU

/* Broadcast by the host when a hero goes down, and when it has been put beside another. */
#define GRAFT_HERO_RESET "graft.heroReset" /* the hero, a graft_handle */

/* A hero is an object with the tag "player". */
typedef struct graft_players {
    uint32_t size;

    /* During `register_types`: each player has their own of the singleton that is added next. */
    void (*mark_per_player)(void);

    /* Reading the world. */
    uint32_t (*present)(void);              /* a bit for each player */
    graft_handle (*hero)(uint32_t player);  /* 0 if that player has none */
    uint32_t (*owner)(graft_handle object); /* of a hero or such a singleton, or GRAFT_NO_PLAYER */
    uint32_t (*is_down)(graft_handle hero); /* it has died, and waits to come back */
} graft_players;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
