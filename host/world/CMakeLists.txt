add_library(graft_world STATIC
    camera.cpp
    capture.cpp
    catalog.cpp
    collision.cpp
    columns.cpp
    drawing.cpp
    field.cpp
    host_api.cpp
    host_api_world.cpp
    image_table.cpp
    inspect.cpp
    messages.cpp
    objects.cpp
    overlaps.cpp
    pool.cpp
    populate.cpp
    properties.cpp
    registration.cpp
    registry.cpp
    restore.cpp
    runtime.cpp
    snapshot.cpp
    spatial_index.cpp
    tick.cpp
    tiles.cpp
    world.cpp)
target_link_libraries(graft_world PUBLIC graft_base)
