add_library(graft_world STATIC
    influence.cpp
    runtime.cpp
    tick.cpp
    world.cpp
    api/host_api.cpp
    api/host_api_effects.cpp
    api/host_api_progress.cpp
    api/host_api_world.cpp
    api/registration.cpp
    draw/camera.cpp
    draw/drawing.cpp
    draw/image_table.cpp
    draw/lighting.cpp
    draw/map_drawing.cpp
    draw/particles.cpp
    draw/still_tiles.cpp
    extensions/extensions.cpp
    extensions/objects.cpp
    extensions/scenes.cpp
    extensions/files.cpp
    extensions/text.cpp
    extensions/lights.cpp
    inspect/edits.cpp
    inspect/inspect.cpp
    objects/catalog.cpp
    objects/field.cpp
    objects/lineage.cpp
    objects/messages.cpp
    objects/objects.cpp
    objects/pool.cpp
    objects/populate.cpp
    objects/properties.cpp
    objects/registry.cpp
    objects/spawn_points.cpp
    physics/collision.cpp
    physics/locator.cpp
    physics/overlaps.cpp
    physics/place_grid.cpp
    physics/queries.cpp
    physics/shape_stops.cpp
    physics/solids.cpp
    physics/spatial_index.cpp
    scenes/controls.cpp
    scenes/hiding.cpp
    scenes/shot.cpp
    snapshot/capture.cpp
    snapshot/columns.cpp
    snapshot/restore.cpp
    snapshot/saved.cpp
    snapshot/sections.cpp
    snapshot/snapshot.cpp
    tiles/pieces.cpp
    tiles/tile_shapes.cpp
    tiles/tiles.cpp)
target_link_libraries(graft_world PUBLIC graft_model)

# In one unit, the calls that each object makes in each tick can be inlined across files.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    set_target_properties(graft_world PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
