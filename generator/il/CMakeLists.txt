sources_in(sources . image text verify)
add_library(jitquake_il STATIC ${sources})
target_link_libraries(jitquake_il PUBLIC Boost::headers fmt::fmt)
