sources_in(sources . image text verify)
add_library(jitquake_il STATIC ${sources})
target_link_libraries(jitquake_il PUBLIC Boost::headers fmt::fmt)
precompile_libraries(jitquake_il)

add_executable(jitquake-assemble tool/assemble.cpp)
set_target_properties(jitquake-assemble PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(jitquake-assemble PRIVATE jitquake_il)
