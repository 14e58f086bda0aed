# `cmake --install`, and the packages that `cpack` makes: a .deb, and an archive that runs anywhere.
include(GNUInstallDirs)

# The programs find each other in their own folder, so only links to them go into bin.
set(private lib/jitquake)
set(programs jitquake jitquake-worker)
if(TARGET jitquake-libfuzzer)
  list(APPEND programs jitquake-libfuzzer)
endif()
set_target_properties(${programs} jitquake-probe PROPERTIES
  INSTALL_RPATH $ORIGIN BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ${programs} jitquake-probe RUNTIME_DEPENDENCY_SET libraries
  RUNTIME DESTINATION ${private} COMPONENT jitquake
  LIBRARY DESTINATION ${private} COMPONENT jitquake)
install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/jitquake-driver.dll
  DESTINATION ${private} COMPONENT jitquake)

list(REMOVE_ITEM programs jitquake-worker)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
foreach(program ${programs})
  file(CREATE_LINK ../${private}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION bin COMPONENT jitquake)

add_custom_command(OUTPUT jitquake.1 jitquake.bash DEPENDS jitquake
  COMMAND jitquake --manual > jitquake.1
  COMMAND jitquake --completions > jitquake.bash)
add_custom_target(jitquake-manual ALL DEPENDS jitquake.1 jitquake.bash)
install(FILES ${PROJECT_BINARY_DIR}/jitquake.1
  DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT jitquake)
install(FILES ${PROJECT_BINARY_DIR}/jitquake.bash RENAME jitquake
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT jitquake)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT jitquake)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS COMPONENT jitquake)
install(DIRECTORY corpus repros DESTINATION ${CMAKE_INSTALL_DATADIR}/jitquake COMPONENT jitquake)

# Few systems have a C++ library as new as the compiler's, so both packages bring it along.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
  OUTPUT_VARIABLE standard_library OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT private/libstdc++.so.6 DEPENDS ${standard_library}
  COMMAND ${CMAKE_STRIP} --strip-unneeded -o private/libstdc++.so.6 ${standard_library})
add_custom_target(jitquake-standard-library ALL DEPENDS private/libstdc++.so.6)
install(FILES ${PROJECT_BINARY_DIR}/private/libstdc++.so.6 DESTINATION ${private} COMPONENT jitquake)

# Only the archive brings the other libraries, less those that .NET itself needs from the system.
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION ${private} COMPONENT libraries EXCLUDE_FROM_ALL
  PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+))[-.]")
# Unlike a RUNPATH, an RPATH also serves those libraries' own dependencies.
foreach(target ${programs} jitquake-worker jitquake-probe)
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The jitquake project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Stress fuzzer and hang detector for the .NET JIT")
set(CPACK_PACKAGE_DESCRIPTION
  "Generates random IL, runs it on real .NET runtimes, and minimizes what fails.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME jitquake-${PROJECT_VERSION}-linux-x64)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "curl, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
include(CPack)
