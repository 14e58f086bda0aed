find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

sources_in(sources support il/image il/text il/verify generator jit harness cli)
add_executable(jitquake-tests ${sources})
target_compile_options(jitquake-tests PRIVATE -O0)
target_compile_definitions(jitquake-tests PRIVATE JITQUAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(jitquake-tests PRIVATE jitquake_harness GTest::gmock_main rapidcheck)
precompile_libraries(jitquake-tests <gmock/gmock.h> <nlohmann/json.hpp> <rapidcheck.h>)
add_dependencies(jitquake-tests jitquake)
if(TARGET jitquake-libfuzzer)
  add_dependencies(jitquake-tests jitquake-libfuzzer)
endif()
gtest_discover_tests(jitquake-tests DISCOVERY_MODE PRE_TEST
  PROPERTIES TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)

add_executable(jitquake-bench bench/campaign_bench.cpp)
target_link_libraries(jitquake-bench PRIVATE jitquake_harness)
add_dependencies(jitquake-bench jitquake-worker)

add_executable(jitquake-choose-seeds EXCLUDE_FROM_ALL bench/choose_seeds.cpp)
target_link_libraries(jitquake-choose-seeds PRIVATE jitquake_harness)
add_dependencies(jitquake-choose-seeds jitquake-worker)

# So that the lint sees them, and they keep compiling.
sources_in(sources fuzz)
add_library(jitquake_fuzz_targets OBJECT ${sources})
target_link_libraries(jitquake_fuzz_targets PRIVATE jitquake_il)

add_test(NAME Operations.Packages
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/operations/package_test.sh ${PROJECT_BINARY_DIR})
add_test(NAME Operations.SlurmArray
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/operations/slurm_test.sh $<TARGET_FILE:jitquake>)
set_tests_properties(Operations.SlurmArray PROPERTIES TIMEOUT 600 PROCESSORS 2)
