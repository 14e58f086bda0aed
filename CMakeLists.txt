cmake_minimum_required(VERSION 4.4)
project(jitquake VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Settings.cmake)

add_subdirectory(generator)
add_subdirectory(jit)
add_subdirectory(harness)

include(cmake/Package.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

option(JITQUAKE_READER_FUZZERS "Build libFuzzer targets for the PE reader and the IL parser" OFF)
if(JITQUAKE_READER_FUZZERS)
  foreach(target reader_fuzzer parser_fuzzer)
    add_executable(${target} tests/fuzz/${target}.cpp)
    target_link_libraries(${target} PRIVATE jitquake_il -fsanitize=fuzzer)
  endforeach()
endif()
