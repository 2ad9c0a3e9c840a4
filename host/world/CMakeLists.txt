add_library(graft_world STATIC
    camera.cpp
    capture.cpp
    catalog.cpp
    collision.cpp
    columns.cpp
    drawing.cpp
    edits.cpp
    field.cpp
    host_api.cpp
    host_api_effects.cpp
    host_api_progress.cpp
    host_api_world.cpp
    image_table.cpp
    influence.cpp
    inspect.cpp
    lineage.cpp
    locator.cpp
    map_drawing.cpp
    map_values.cpp
    messages.cpp
    objects.cpp
    overlaps.cpp
    particles.cpp
    pieces.cpp
    place_grid.cpp
    player_status.cpp
    pool.cpp
    populate.cpp
    properties.cpp
    queries.cpp
    registration.cpp
    registry.cpp
    restore.cpp
    runtime.cpp
    saved.cpp
    shape_stops.cpp
    snapshot.cpp
    solids.cpp
    spatial_index.cpp
    spots.cpp
    still_tiles.cpp
    surveyor.cpp
    tick.cpp
    tile_shapes.cpp
    tiles.cpp
    world.cpp)
target_link_libraries(graft_world PUBLIC graft_base)

# In one unit, the calls that each object makes in each tick can be inlined across files.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    set_target_properties(graft_world PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
