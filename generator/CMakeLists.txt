add_subdirectory(il)

sources_in(sources . edit families mutate pump)
add_library(jitquake_generator STATIC ${sources})
target_link_libraries(jitquake_generator PUBLIC jitquake_il)
precompile_libraries(jitquake_generator)
