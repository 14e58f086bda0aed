find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One executable for each folder of tests.
function(add_test_folder folder)
  sources_in(sources ${folder})
  if(NOT sources)
    return()
  endif()
  string(REPLACE / _ name test_${folder})
  add_executable(${name} ${sources})
  target_compile_options(${name} PRIVATE -O0)
  target_compile_definitions(${name} PRIVATE JITQUAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE GTest::gmock_main rapidcheck ${ARGN})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST
    PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

add_test_folder(il/image jitquake_il)
add_test_folder(il/text jitquake_il)
add_test_folder(il/verify jitquake_il)
