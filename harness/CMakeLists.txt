find_package(CLI11 REQUIRED)

sources_in(sources . advise advise/oracles campaign campaign/strategies explain finding judge
  minimize minimize/passes pump records report search watch)
add_library(jitquake_harness STATIC ${sources})
target_compile_definitions(jitquake_harness PUBLIC JITQUAKE_VERSION="${PROJECT_VERSION}")
target_link_libraries(jitquake_harness
  PUBLIC jitquake_generator jitquake_jit nlohmann_json::nlohmann_json)
precompile_libraries(jitquake_harness <nlohmann/json.hpp> <spdlog/spdlog.h>)

sources_in(sources cli)
add_executable(jitquake ${sources})
# Parsing options is never hot, and CLI11 is slow to optimize.
target_compile_options(jitquake PRIVATE -O0)
target_link_libraries(jitquake PRIVATE jitquake_harness CLI11::CLI11)
precompile_libraries(jitquake <CLI/CLI.hpp> <nlohmann/json.hpp> <spdlog/spdlog.h>)
add_dependencies(jitquake jitquake-worker)

# What libFuzzer counts comes from the JIT, so nothing is instrumented and any compiler will do.
find_library(LIBFUZZER_LIBRARY clang_rt.fuzzer-x86_64 HINTS /usr/lib/llvm-22/lib/clang/22/lib/linux)
if(LIBFUZZER_LIBRARY)
  sources_in(sources libfuzzer)
  add_executable(jitquake-libfuzzer ${sources})
  target_link_libraries(jitquake-libfuzzer PRIVATE jitquake_harness ${LIBFUZZER_LIBRARY})
  add_dependencies(jitquake-libfuzzer jitquake-worker)
endif()
