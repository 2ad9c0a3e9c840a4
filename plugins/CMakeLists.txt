set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GRAFT_PLUGIN_DIR}")

add_custom_target(shipped_plugins)

# Builds NAME/NAME.cpp as anyone's plugin is built, and installs it with the game.
function(ship_plugin name description)
    graft_add_plugin(${name} VERSION 1.0.0 DESCRIPTION "${description}" SOURCES ${name}/${name}.cpp)
    target_include_directories(${name} PRIVATE .)
    # Each start copies and hashes the file. A fault's report needs only line numbers, and on Windows
    # only symbols.
    if(MINGW)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-g0>)
        target_link_options(${name} PRIVATE $<$<CONFIG:Release>:LINKER:--strip-debug>)
    elseif(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-g1>)
    endif()
    add_dependencies(shipped_plugins ${name})
    install(TARGETS ${name} LIBRARY DESTINATION ${GRAFT_PLUGIN_DIR})
endfunction()

ship_plugin(player "The hero, a sprout")
ship_plugin(tiles "Ground, one-way planks and spikes")
ship_plugin(enemies "A beetle that walks, a toad that hops and a bee that flies")
ship_plugin(items "Coins, checkpoints and the goal")
ship_plugin(hud "Shows the coins and the time")
ship_plugin(scenery "The sky, the far orchard and props")
ship_plugin(machines "Springs, bumpers, platforms, crushers and blocks that give way")
ship_plugin(terrain "Slopes, ice, conveyors, ladders, wind, water and low gravity")
ship_plugin(puzzles "Switches, gates, keys, doors, crates, gems and camera zones")
ship_plugin(powers "Pickups that grant a dash, a wall jump and a double jump")
ship_plugin(hunters "A pumpkin that spits seeds and a boar that gives chase")
ship_plugin(orchard "Hay bales, falling burrs and the Beetle King")
ship_plugin(caves "The root caves: rock, roots, fungi, spiders, grubs and the mole")
ship_plugin(canopy "The windy canopy: boughs, gusts, storms, their creatures and the owl")
ship_plugin(frost "The frozen crown: snow, tree houses, hedgehogs, snowmen, moths and the bear")
ship_plugin(story "A snail, a wren and a worm, and a stall of hats")

add_subdirectory(examples)
