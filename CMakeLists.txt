cmake_minimum_required(VERSION 3.25)
project(jitquake VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Settings.cmake)

add_subdirectory(generator)
add_subdirectory(jit)
add_subdirectory(harness)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
