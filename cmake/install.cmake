include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/incgraph)
set_target_properties(incgraph_graph PROPERTIES EXPORT_NAME graph)
set_target_properties(incgraph_analyzer PROPERTIES EXPORT_NAME analyzer)
install(TARGETS incgraph incgraph_graph incgraph_analyzer EXPORT incgraph
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/incgraph)
install(DIRECTORY libgraph analyzer DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/incgraph
        FILES_MATCHING PATTERN *.hpp PATTERN web EXCLUDE)
install(EXPORT incgraph NAMESPACE incgraph:: FILE targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(incgraph-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/incgraph-config.cmake cmake/dependencies.cmake cmake/add_check.cmake
              ${PROJECT_BINARY_DIR}/incgraph-config-version.cmake DESTINATION ${package_folder})

install(DIRECTORY docs/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/incgraph)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The program describes its own options, so that these cannot fall behind it.
function(install_manual format name destination)
  set(file ${PROJECT_BINARY_DIR}/manual/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  add_custom_command(OUTPUT ${file} COMMAND incgraph manual --format ${format} -o ${file} DEPENDS incgraph VERBATIM)
  add_custom_target(incgraph_manual_${format} ALL DEPENDS ${file})
  install(FILES ${file} DESTINATION ${destination})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  install_manual(man incgraph.1 ${CMAKE_INSTALL_MANDIR}/man1)
  install_manual(bash incgraph ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install_manual(zsh _incgraph ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  install_manual(fish incgraph.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The incgraph contributors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Only a program that links the libraries needs the -dev packages.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "git, graphviz, pkg-config, libboost-graph1.81-dev, libfmt-dev, libgumbo-dev, libsimdjson-dev, \
libtinyxml2-dev, libtomlplusplus-dev, nlohmann-json3-dev")
  include(CPack)
endif()
