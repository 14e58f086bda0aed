find_library(ZYDIS_LIBRARY Zydis REQUIRED)
find_library(DW_LIBRARY dw REQUIRED)
find_library(ELF_LIBRARY elf REQUIRED)

# The probe is loaded into the runtime, in a worker or in a user's own process.
sources_in(sources probe)
add_library(jitquake-probe SHARED ${sources})
set_target_properties(jitquake-probe PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_link_libraries(jitquake-probe PRIVATE Boost::headers fmt::fmt-header-only ${ZYDIS_LIBRARY})
# A user's `dotnet` has loaded the system's C++ library by then, which may be older than ours.
target_link_options(jitquake-probe PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)

sources_in(sources worker)
add_executable(jitquake-worker ${sources} os/descriptor.cpp)
target_link_libraries(jitquake-worker
  PRIVATE jitquake-probe fmt::fmt Threads::Threads ${CMAKE_DL_LIBS})

# These run inside the runtime, on whose stacks and signals a sanitizer would change what is measured.
foreach(target jitquake-probe jitquake-worker)
  target_compile_options(${target} PRIVATE -fno-sanitize=all)
  target_link_options(${target} PRIVATE -fno-sanitize=all)
endforeach()

set(driver ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/jitquake-driver.dll)
add_custom_command(OUTPUT ${driver}
  COMMAND jitquake-assemble ${CMAKE_CURRENT_SOURCE_DIR}/worker/driver.il ${driver}
  DEPENDS jitquake-assemble worker/driver.il)
add_custom_target(jitquake-driver DEPENDS ${driver})
add_dependencies(jitquake-worker jitquake-driver)

sources_in(sources . coverage inspection os runtimes)
add_library(jitquake_jit STATIC ${sources})
target_link_libraries(jitquake_jit
  PUBLIC spdlog::spdlog Threads::Threads
  PRIVATE Boost::filesystem nlohmann_json::nlohmann_json ${DW_LIBRARY} ${ELF_LIBRARY}
    ${ZYDIS_LIBRARY})
precompile_libraries(jitquake_jit <spdlog/spdlog.h>)
